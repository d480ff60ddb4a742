GEOMETRY = {
    "outer": 0.019,
    "wall": 0.0016,
    "tubes": 64,
    "length": 3.6,
    "pitch": 0.0254,
    "shell": 0.3,
    "baffle": 0.22,
    "conductivity": 16.0,
}
ARGS = (
    GEOMETRY,
    {"inlet": 88.0, "flow": 7.5, "fouling": 1e-4},
    {"inlet": 17.0, "flow": 11.0, "fouling": 2e-4},
)
