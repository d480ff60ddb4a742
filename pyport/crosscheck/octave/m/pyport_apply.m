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
  for index = 1:builtin('numel', varargin)
    is_size = builtin('numel', varargin{index}) <= 2;  % or an order: whole ones must stay
    varargin{index} = pyport_jitter(varargin{index}, {weight, 1}{1 + is_size});
  end
  [varargout{:}] = builtin('feval', name, varargin{:});
  for index = 1:builtin('numel', varargout)
    if weight < 0
      varargout{index} = by_norm(varargout{index});
    else
      varargout{index} = pyport_jitter(varargout{index}, builtin('max', 1, terms / 8));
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
