function result = pyport_operate(name, left, right)
  % The operator * / \ or ^ with its rounding errors. On matrices it is a sum or a solve.
  if builtin('numel', right) == 1 && name(2) ~= 'l' && name(2) ~= 'p'
    result = pyport_jitter(builtin(name, left, right), 1);
  elseif name(2) == 't' && builtin('size', left, 2) > 64 && builtin('numel', right) > 1
    result = pyport_apply('sum', name, left, right);
  elseif name(2) == 't'
    weight = builtin('size', left, 2) / 8;
    weight += (weight < 1) * (1 - weight);
    result = pyport_jitter(pyport_jitter(left, weight) * pyport_jitter(right, weight), weight);
  elseif builtin('numel', left) == 1 && name(2) ~= 'r'
    result = pyport_jitter(builtin(name, pyport_jitter(left, 1), pyport_jitter(right, 1)), 1);
  else
    result = pyport_apply('norm', name, left, right);
  end
end
