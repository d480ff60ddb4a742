"""Following both programs statement by statement, and matching what they compute."""
