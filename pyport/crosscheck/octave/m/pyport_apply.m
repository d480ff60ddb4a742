function varargout = pyport_apply(model, name, varargin)
  % Call the function `name` with the rounding errors that its kind is known to make.
  % matlab_jitter.py says which function follows which model.
  terms = 1;
  for argument = varargin
    terms = builtin('max', [terms, builtin('size', argument{1})]);
  end
  varargout = builtin('cell', 1, nargout + (nargout == 0));
  switch model
    case 'range'
      varargout = {by_norm(varargin{1})};
      return
    case 'sum'
      if builtin('any', builtin('strcmp', name, {'filter', 'conv', 'conv2', 'polyval'}))
        terms = builtin('min', builtin('cellfun', 'numel', varargin(1:2))) + 8;
      end
      weight = builtin('max', 1, terms / 8);
    case 'squares'
      weight = 1;
    case 'norm'
      weight = -1;  % whole numbers too: what is computed from them is not exact
  end
  % The moves of n terms mostly cancel, as their errors do. The result's own move must stay as
  % small: at the worst case, n / 8, a long sum could lose a whole term unseen.
  result_weight = builtin('max', 1, terms / 8);
  if terms > 64 && weight > 0
    likely = builtin('sqrt', terms) / 8;
    for argument = varargin
      likely = builtin('max', likely, lost_in_adding(argument{1}));
    end
    result_weight = builtin('min', result_weight, 2 * likely);
  end
  for index = 1:builtin('numel', varargin)
    is_size = builtin('numel', varargin{index}) <= 2;  % or an order: whole ones must stay
    varargin{index} = pyport_jitter(varargin{index}, {weight, 1}{1 + is_size});
  end
  [varargout{:}] = builtin('feval', name, varargin{:});
  for index = 1:builtin('numel', varargout)
    if weight < 0
      varargout{index} = by_norm(varargout{index});
    else
      varargout{index} = pyport_jitter(varargout{index}, result_weight);
    end
  end
  if builtin('any', builtin('strcmp', name, {'std', 'var'})) && builtin('isfloat', varargin{1})
    % The error of the mean counts as spread, and is all that a constant has.
    level = builtin('max', [0; builtin('abs', varargin{1}(:))]);
    slip = pyport_jitter(level, result_weight) - level;
    power = 1 + (name(1) == 's');
    varargout{1} = (varargout{1} .^ power + slip ^ 2) .^ (1 / power);
  end
end

function ulps = lost_in_adding(x)
  % What adding x, or its squares, in turn really loses. Equal or swamped terms lose far more.
  ulps = 0;
  if builtin('isfloat', x)
    [~, ~, x] = builtin('find', x(:));
    x = builtin('abs', x(builtin('isfinite', x)));
    for terms = {x, x .* x, (x - builtin('sum', x) / builtin('numel', x)) .^ 2}
      total = builtin('sum', terms{1});
      exact = builtin('sum', builtin('double', terms{1}), 'extra');
      lost = builtin('abs', builtin('double', total) - exact) / builtin('eps', total);
      ulps = builtin('max', ulps, builtin('double', lost) / 2);
    end
  end
end

function x = by_norm(x)
  % Move every element by an ulp of the largest, unless all are exact (indices, permutations).
  if builtin('isfloat', x) && ~builtin('issparse', x)
    moved = pyport_jitter(x, 1);
    finite = builtin('isfinite', x);
    if builtin('any', moved(finite) ~= x(finite))
      largest = builtin('max', builtin('abs', x(finite)));
      shift = 3 * largest * (1 + builtin('iscomplex', x) * 1i);
      x(finite) += pyport_jitter(x(finite) + shift, -0.25) - (x(finite) + shift);
    end
  end
end
