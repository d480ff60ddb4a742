function x = pyport_jitter(x, weight)
  % Move each element of x by up to `weight` times the set number of ulps.
  %
  % The move is a hash of the value's low bits, so ties stay ties, symmetric matrices stay
  % symmetric and the user's random numbers are untouched. Values without low bits (counts,
  % indices, halves) were not rounded, and stay unless a negative weight insists.
  %
  % A struct for x, with weight NaN, gives the settings. Its seed 0 moves nothing, and a negative
  % seed moves everything outwards, as the errors in a long sum of equal terms do.
  persistent seed amplitude;
  switch builtin('typeinfo', x)
    case {'scalar', 'matrix'}
      ulp = 2.220446049250313e-16;
      splitter = 2097153;  % 2^21 + 1: Veltkamp's split, which parts the last 21 bits from the rest
    case {'float scalar', 'float matrix'}
      ulp = 1.1920928955078125e-07;
      splitter = 8193;
    otherwise
      if weight ~= weight
        mlock();
        seed = x.seed;
        amplitude = x.amplitude;
      elseif builtin('isfloat', x)
        x = by_parts(x, weight);
      end
      return
  end
  hashed = x;
  if weight < 0
    hashed = (0.7 * builtin('abs', x)) .^ 0.7;  % unlike for 1 and 4, or it would only scale a stencil
  end
  high = hashed * splitter;
  low = (hashed - (high - (high - hashed))) ./ hashed;
  low(low ~= low) = 0;  % zero, Inf and NaN stay
  if seed < 0
    x = x .* (1 + (amplitude * ulp * weight) * (low ~= 0));
  else
    x = x .* (1 + (amplitude * ulp * weight) * builtin('sin', low * (seed / ulp)));
  end
end

function x = by_parts(x, weight)
  if builtin('issparse', x)
    [rows, columns, entries] = builtin('find', x);
    [height, width] = builtin('size', x);
    x = builtin('sparse', rows, columns, pyport_jitter(entries, weight), height, width);
  elseif builtin('iscomplex', x)
    x = builtin('complex', pyport_jitter(builtin('real', x), weight), ...
                pyport_jitter(builtin('imag', x), weight));
  elseif ~builtin('isempty', x)  % a range, a diagonal or a permutation
    x = pyport_jitter([builtin('full', x)], weight);
  end
end
