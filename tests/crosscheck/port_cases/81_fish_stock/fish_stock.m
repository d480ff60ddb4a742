function [stock, landed] = fish_stock(N, r, K, years, opening, share)
% Ricker's model of a stock that is fished from the year OPENING.
stock = zeros(1, years);
landed = 0;
for year = 1:years
    N = recruit(N, r, K);
    if year >= opening
        taken = share * N;
        N = N - taken;
        landed = landed + taken;
    end
    stock(year) = N;
end
end

function next = recruit(N, r, K)
rate = r * (1 - N / K);
next = N * exp(rate);
end
