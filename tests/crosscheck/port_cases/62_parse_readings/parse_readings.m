function [names, values, summary] = parse_readings(lines)
% Read lines such as 'R1 = 4.7 kOhm' into names and SI values.
names = {};
values = [];
for k = 1:numel(lines)
    entry = strtrim(lines{k});
    if isempty(entry) || entry(1) == '%'
        continue
    end
    parts = strsplit(entry, '=');
    [number, unit] = strtok(strtrim(parts{2}));
    unit = strtrim(unit);
    prefix = unit(1);
    switch prefix
        case 'm'
            scale = 1e-3;
        case 'k'
            scale = 1e3;
        case 'M'
            scale = 1e6;
        otherwise
            scale = 1;
    end
    names{end + 1} = upper(strtrim(parts{1}));
    values(end + 1) = str2double(number) * scale;
end
[top, at] = max(values);
summary = sprintf('%d readings, largest %s = %.4g', numel(values), names{at}, top);
end
