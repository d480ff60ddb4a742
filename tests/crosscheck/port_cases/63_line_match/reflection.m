function rho = reflection(z, ref)
rho = (z - ref) ./ (z + ref);
end
