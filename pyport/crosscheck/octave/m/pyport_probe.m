function value = pyport_probe(site, value)
  % Record `value` as computed at `site`, and return it. A negative site is only sampled.
  % Site 0 starts a recording with the settings in `value`, or ends it if there are none.
  persistent sites values count capacity room samples exact handing_back;
  if site < 0
    site = -site;
    if ~(builtin('numel', value) <= samples.size && builtin('isnumeric', value))
      samples.large(site) += 1;
      if samples.large(site) > samples.count
        return
      end
    end
  elseif site == 0
    if ~builtin('mislocked')
      builtin('mlock');  % against the user's `clear all`
    end
    if builtin('isstruct', value)
      [count, capacity, room, samples] = {0, 0, value.byte_limit, value.samples}{:};
      [exact, handing_back] = {value.exact, ~builtin('isempty', value.exact)}{:};
    else
      value = builtin('struct', 'sites', sites(1:count), 'values', {values(1:count)}, 'room', room);
      exact = [];
    end
    sites = [];
    values = {};
    return
  end

  room -= builtin('sizeof', value) + 64;
  if room < 0
    builtin('error', 'pyport:limit', 'trace limit');
  end
  if ++count > capacity
    capacity = 2 * count + 1000;
    sites(capacity) = 0;
    values{capacity} = [];
  end
  sites(count) = site;
  values{count} = value;
  if handing_back
    % Go on with the exact run's value, so that each statement shows its own noise alone.
    if exact.sites(count) ~= site
      builtin('error', 'pyport:path', 'the jittered run took another path');
    elseif ~builtin('is_function_handle', value)
      value = exact.values{count};
    end
  end
end
