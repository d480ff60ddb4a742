ARGS = (
    ["% bench 2", "r1 = 4.7 kOhm", " vcc = 3.3 V ", "i_b = 12.5 mA", "r2 = 2.2 MOhm", "f0=50 Hz"],
)
