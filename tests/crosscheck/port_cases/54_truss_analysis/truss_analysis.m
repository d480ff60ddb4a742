function [deflection, stress, report] = truss_analysis(nodes, bars, area, material, loads, fixed)
% Linear analysis of a pin-jointed plane truss under point loads and its own weight.
%   NODES  n-by-2 coordinates          BARS   m-by-2 node numbers
%   LOADS  rows of [node, Fx, Fy]      FIXED  restrained degrees of freedom
g = 9.80665;
nNodes = size(nodes, 1);
nBars = size(bars, 1);
nDof = 2 * nNodes;

% Bar geometry
len = zeros(nBars, 1);
cosines = zeros(nBars, 2);
for e = 1:nBars
    delta = nodes(bars(e, 2), :) - nodes(bars(e, 1), :);
    len(e) = sqrt(delta * delta');
    cosines(e, :) = delta / len(e);
end

% Stiffness matrix, from triplets
rows = zeros(16 * nBars, 1);
cols = zeros(16 * nBars, 1);
vals = zeros(16 * nBars, 1);
next = 0;
for e = 1:nBars
    dofs = bar_dofs(bars(e, :));
    ke = bar_stiffness(material.E * area(e) / len(e), cosines(e, :));
    for i = 1:4
        for j = 1:4
            next = next + 1;
            rows(next) = dofs(i);
            cols(next) = dofs(j);
            vals(next) = ke(i, j);
        end
    end
end
K = sparse(rows, cols, vals, nDof, nDof);

% Half of each bar's mass goes to either end
barMass = material.density * area(:) .* len;
nodeMass = accumarray(bars(:), [barMass; barMass] / 2, [nNodes, 1]);

% Load vector
F = zeros(nDof, 1);
F(2:2:end) = -g * nodeMass;
for p = 1:size(loads, 1)
    at = loads(p, 1);
    F(2 * at - 1) = F(2 * at - 1) + loads(p, 2);
    F(2 * at) = F(2 * at) + loads(p, 3);
end

% Solve for the free degrees of freedom
isFree = true(nDof, 1);
isFree(fixed) = false;
free = find(isFree);
u = zeros(nDof, 1);
u(free) = K(free, free) \ F(free);
deflection = reshape(u, 2, nNodes)';
reactions = K(fixed, :) * u - F(fixed);

% Member checks
stress = zeros(nBars, 1);
usage = zeros(nBars, 1);
for e = 1:nBars
    dofs = bar_dofs(bars(e, :));
    stretch = [-cosines(e, :), cosines(e, :)] * u(dofs);
    stress(e) = material.E * stretch / len(e);
    if stress(e) >= 0
        limit = material.strength;
    else
        euler = buckling_stress(material.E, area(e), len(e));
        limit = min(material.strength, euler);
    end
    usage(e) = abs(stress(e)) / limit;
end
[worst, critical] = max(usage);

report.mass = sum(barMass);
report.reactions = reactions;
report.worst = worst;
report.critical = critical;
report.energy = F' * u / 2;
end

function dofs = bar_dofs(ends)
dofs = [2 * ends(1) - 1, 2 * ends(1), 2 * ends(2) - 1, 2 * ends(2)];
end

function ke = bar_stiffness(axial, direction)
block = direction' * direction;
ke = axial * [block, -block; -block, block];
end

function s = buckling_stress(E, A, L)
% Solid round bar, pinned at both ends.
inertia = A^2 / (4 * pi);
s = pi^2 * E * inertia / (A * L^2);
end
