def good(x, model, slip=0.0):
    path = []
    for k in range(model["steps"]):
        x = model["r"] * (x - x * x) + slip * (k == 90)
        path.append(x)
    return x, path


def bad(x, model):
    return good(x, model, slip=1e-11)
