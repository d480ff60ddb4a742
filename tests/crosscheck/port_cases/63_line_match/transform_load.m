function z = transform_load(zl, z0, angle)
t = tanh(angle);
z = z0 .* (zl + z0 .* t) ./ (z0 + zl * t);
end
