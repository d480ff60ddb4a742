function [masses, heaviest] = formula_mass(formulas, table)
% Molar masses of formulas such as 'C6H12O6'.
masses = zeros(1, numel(formulas));
for f = 1:numel(formulas)
    s = formulas{f};
    i = 1;
    while i <= numel(s)
        symbol = s(i);
        i = i + 1;
        if i <= numel(s) && s(i) >= 'a'
            symbol = [symbol, s(i)];
            i = i + 1;
        end
        count = 0;
        while i <= numel(s) && s(i) <= '9'
            count = 10 * count + (s(i) - '0');
            i = i + 1;
        end
        masses(f) = masses(f) + max(count, 1) * table.(symbol);
    end
end
[~, at] = max(masses);
heaviest = formulas{at};
end
