"""The side-by-side page: a check becomes a `View`, which templates turn into HTML or Markdown."""
