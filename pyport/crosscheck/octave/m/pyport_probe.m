function value = pyport_probe(site, value)
  % Record `value` as computed at `site`, and return it. A negative site is only sampled.
  % Site 0 starts a recording with the settings in `value`, or ends it if there are none.
  %
  % Each statement and each persistent variable here slows every assignment of the user's code, so
  % all but the recording itself waits until `count` reaches `due`.
  persistent sites values count due state;
  if site <= 0
    if site
      site = -site;
      if state.samples(site) <= 0
        return
      end
      % A large value counts as many samples. A range must weigh what its jittered copy does.
      bytes = builtin('max', builtin('sizeof', value), 8 * builtin('numel', value));
      state.samples(site) -= 1 + builtin('fix', bytes / 65536);
    elseif builtin('isstruct', value)
      mlock();  % against the user's `clear all`
      [sites, values, count, due, state] = {[], {}, 0, 1, value}{:};
      return
    else
      state.room -= builtin('sizeof', values(state.counted + 1:count));
      value = builtin('struct', 'sites', sites(1:count), 'values', {values(1:count)}, ...
                      'too_large', state.room < 0);
      [sites, values, state] = {[], {}, []}{:};
      return
    end
  end
  values{++count} = value;
  sites(count) = site;
  if count < due
    return
  end

  if count >= state.counted + 64 || count < 64
    state.room -= builtin('sizeof', values(state.counted + 1:count)) + 64 * (count - state.counted);
    state.counted = count;
    if state.room < 0 || count > state.horizon
      builtin('error', 'pyport:enough', 'the recording has ended');
    elseif count + 64 > builtin('numel', sites)
      sites(2 * count + 1000) = 0;
      values{2 * count + 1000} = [];
    end
  end
  if ~state.handing_back
    due = count + 1 + 63 * (count >= 64);
  elseif state.exact.sites(count) ~= site
    builtin('error', 'pyport:path', 'the jittered run took another path');
  elseif ~builtin('is_function_handle', value)
    % Go on with the exact run's value, so that each statement shows its own noise alone.
    value = state.exact.values{count};
  end
end
