function [out, clipped] = flat_field(frame, dark, flat)
% Dark-frame and flat-field correction of an 8-bit image.
response = double(flat) - double(dark);
gain = mean(response(:)) ./ response;
net = frame - dark;
out = uint8(double(net) .* gain);
clipped = sum(out(:) == 255);
end
