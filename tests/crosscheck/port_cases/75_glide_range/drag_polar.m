function cd = drag_polar(cl, cd0, aspect)
induced = cl^2 / (pi * 0.85 * aspect);
cd = cd0 + induced;
end
