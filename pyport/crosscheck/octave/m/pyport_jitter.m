function x = pyport_jitter(x, weight, new_seed, new_amplitude)
  % Move each element of x by about `amplitude` ulps, times `weight` if that is given.
  %
  % The move is a hash of the value, so ties stay ties, symmetric matrices stay symmetric and the
  % user's random numbers are untouched. Values with few bits (counts, indices, halves) were not
  % rounded, and stay unless a negative weight insists. A negative seed moves everything outwards,
  % as the errors in a long sum of equal terms do. Four arguments set the seed; 0 turns it off.
  persistent seed amplitude;
  given = nargin;
  if given == 4
    if ~builtin('mislocked')
      builtin('mlock');
    end
    seed = new_seed;
    amplitude = new_amplitude;
    return
  elseif ~(seed && builtin('isfloat', x))
    return
  elseif given == 1
    weight = 1;
  end
  if builtin('issparse', x)
    [rows, columns, entries] = builtin('find', x);
    [height, width] = builtin('size', x);
    x = builtin('sparse', rows, columns, pyport_jitter(entries, weight), height, width);
  elseif builtin('iscomplex', x)
    x = builtin('complex', pyport_jitter(builtin('real', x), weight), ...
                pyport_jitter(builtin('imag', x), weight));
  else
    if builtin('isa', x, 'double')
      unit = 2.220446049250313e-16;
      short = 16777216;
    else
      unit = 1.1920928955078125e-07;
      short = 1024;
    end
    [fraction, ~] = builtin('log2', builtin('abs', x));
    bits = fraction * short;
    rounded = weight < 0 | (bits ~= builtin('fix', bits) & x ~= builtin('fix', x));
    if seed < 0
      move = 1;
    else
      move = builtin('sin', builtin('mod', builtin('double', fraction) / unit, 999983) * seed + seed);
    end
    move(move ~= move) = 0;  % Inf and NaN stay
    x = x .* (1 + (amplitude * unit * weight) * (move .* rounded));
  end
end
