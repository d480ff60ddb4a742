function [outputs, trace] = pyport_run_probed(job, request, call)
  % Run probed code once and pack what it recorded. Row `call` of request.probing.passes holds
  % the jitter's seed (0: none), and whether to hand back the values of the first pass.
  persistent exact;
  mlock();
  probing = request.probing;
  pass = probing.passes(call, :);
  settings.room = probing.byte_limit;
  settings.counted = 0;
  settings.horizon = probing.horizon;
  settings.samples = builtin('zeros', 1, probing.sites) + probing.samples;
  settings.handing_back = pass(2);
  settings.exact = exact;
  pyport_probe(0, settings);
  pyport_jitter(builtin('struct', 'seed', pass(1), 'amplitude', probing.amplitude), 0 / 0);
  trace.failure = '';
  try
    outputs = pyport_run(job, request.calls(call, :));
  catch problem
    outputs = builtin('cell', 1, job.nargout);
    trace.failure = ['failed: ' problem.message];
  end
  recorded = pyport_probe(0, []);
  if call == builtin('size', probing.passes, 1)
    exact = [];
  elseif call == 1
    exact = recorded;
  end
  if recorded.too_large
    trace.failure = 'limit';
    recorded.sites = [];
  end

  trace.order = builtin('int32', recorded.sites);
  trace.values = builtin('cell', 1, probing.sites);
  [sorted, times] = builtin('sort', recorded.sites);
  ends = [0, builtin('lookup', sorted, 1:probing.sites)];
  for site = 1:probing.sites
    trace.values{site} = stacked(recorded.values(times(ends(site) + 1:ends(site + 1))));
  end
  trace = pyport_pack({trace}, 0){1};
end

function values = stacked(values)
  % Matrices of one class and size become the pages of one array: far quicker to save and load.
  if builtin('isempty', values)
    values = {};
    return
  end
  first = values{1};
  alike = (builtin('isnumeric', first) || builtin('islogical', first)) ...
          && every('isclass', values, builtin('class', first)) ...
          && builtin('all', builtin('cellfun', 'ndims', values) == 2 ...
                            & builtin('cellfun', 'isreal', values) == builtin('isreal', first) ...
                            & builtin('cellfun', 'size', values, 1) == builtin('size', first, 1) ...
                            & builtin('cellfun', 'size', values, 2) == builtin('size', first, 2)) ...
          && ~builtin('isempty', first);
  if alike
    joined = [values{:}];
    if ~builtin('issparse', joined)
      values = builtin('reshape', joined, [builtin('size', first), builtin('numel', values)]);
    end
  end
end

function answer = every(test, values, argument)
  answer = builtin('all', builtin('cellfun', test, values, argument));
end
