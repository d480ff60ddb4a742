function pyport_serve()
  % Answer one request for each byte on stdin. session.py writes the requests.
  %
  % The user's folder comes first on the path and may hold a fread.m or a load.m of its own, so
  % every file here calls Octave's functions through builtin(), but for mlock and nargin, which
  % must know their caller.
  mlock();
  crash_dumps_octave_core(false);
  sigterm_dumps_octave_core(false);
  sighup_dumps_octave_core(false);
  more('off');
  request_file = [getenv('PYPORT_FOLDER') '/request.mat'];
  reply_file = [getenv('PYPORT_FOLDER') '/reply.mat'];
  mark = getenv('PYPORT_MARK');
  [input_stream, output_stream] = deal(stdin, stdout);
  job = struct('folder', '', 'paths', '', 'own_path', path(), 'path', path());
  job.warnings = warning();
  job.seeded = pyport_seed();
  reply = struct('version', version());

  while ~builtin('isempty', builtin('fread', input_stream, 1))
    call = 0;
    try
      request = builtin('load', '-mat', request_file);
      if builtin('isfield', request, 'tagged')
        request = pyport_unpack(request);
      end
      if builtin('isfield', request, 'setup')
        job = pyport_set_up(job, request.setup);
      end
      probing = builtin('isfield', request, 'probing');
      count = builtin('size', request.calls, 1);
      outputs = builtin('cell', count, job.nargout);
      for call = 1:count
        if probing
          [outputs(call, :), reply.traces{call}] = pyport_run_probed(job, request, call);
        else
          outputs(call, :) = pyport_run(job, request.calls(call, :));
        end
        if builtin('any', [builtin('rand', 'state'); builtin('randn', 'state')] ~= job.seeded)
          reply.drew = 1;
          pyport_seed();
        end
        if job.sweep
          pyport_sweep(job);
        end
      end
      reply.outputs = pyport_pack(outputs, ~(probing || job.is_script));
    catch problem
      stack = problem.stack;
      failure = {problem.message, problem.identifier, call, {stack.file}, [stack.line]};
      reply.failure = builtin('cell2struct', pyport_pack(failure, 0), ...
                              {'message', 'identifier', 'call', 'files', 'lines'}, 2);
      pyport_sweep(job);
    end
    skipped = pyport_skipped();
    if ~builtin('isempty', skipped)
      reply.skipped = skipped;
    end
    builtin('save', '-v6', reply_file, '-struct', 'reply');
    builtin('fputs', output_stream, mark);
    builtin('fflush', output_stream);
    reply = builtin('struct');
    request = [];
    outputs = [];
  end
end

function job = pyport_set_up(job, setup)
  job.entry = setup.entry;
  job.definitions = setup.definitions;
  job.is_script = setup.flags(1);
  job.sweep = setup.flags(2);
  job.nargout = setup.flags(4);
  reload = setup.flags(3);
  if ~builtin('strcmp', setup.paths, job.paths)
    builtin('path', job.own_path);
    builtin('addpath', setup.paths);
    job.paths = setup.paths;
    reload = 1;
  end
  if reload || ~builtin('strcmp', setup.folder, job.folder)
    builtin('cd', setup.folder);  % this also has Octave list its folders again
    job.folder = setup.folder;
    builtin('clear', '-functions');
  end
  job.pwd = builtin('pwd');
  job.path = builtin('path');
end

function state = pyport_seed()
  for generator = {'rande', 'randg', 'randp', 'randn', 'rand'}
    builtin(generator{1}, 'state', 0);
  end
  state = [builtin('rand', 'state'); builtin('randn', 'state')];
end

function pyport_sweep(job)
  builtin('evalin', 'base', 'builtin(''clear'', ''-variables'')');
  builtin('clear', '-global');
  builtin('clear', '-functions');  % and their persistent variables
  builtin('fclose', 'all');
  builtin('format');
  builtin('warning', 'on', 'all');
  builtin('warning', job.warnings);
  builtin('lasterr', '');
  builtin('lastwarn', '');
  pyport_seed();
  if ~builtin('strcmp', builtin('path'), job.path)
    builtin('path', job.path);
  end
  if builtin('isfield', job, 'pwd') && ~builtin('strcmp', builtin('pwd'), job.pwd)
    try  % if the folder is gone, the next setup names another
      builtin('cd', job.pwd);
    end
  end
end
