function outputs = pyport_run(job, args)
  % Run the job's function or script once. A script's one output is the struct of its variables.
  outputs = builtin('cell', 1, job.nargout);
  if job.is_script
    if ~builtin('isempty', job.definitions)
      builtin('source', job.definitions, 'base');
    end
    builtin('source', job.entry, 'base');
    variables = builtin('struct');
    for name = builtin('evalin', 'base', 'builtin(''who'')')(:).'
      variables.(name{1}) = builtin('evalin', 'base', [name{1} ';']);
    end
    outputs = {variables};
  elseif job.nargout
    [outputs{:}] = builtin('feval', job.entry, args{:});
  else
    builtin('feval', job.entry, args{:});
  end
end
