function [items, changed] = pyport_pack(items, strict)
  % Tag what `save -v6` would corrupt or refuse, anywhere inside the cell `items`. matfile.py
  % undoes it. What cannot cross is an error if `strict`, and else is replaced by its class name.
  %
  % A call costs far more than a cellfun, so this looks at a whole level of nesting at a time.
  changed = 0;
  plain = is('isnumeric', items) | is('islogical', items);
  sparse_items = builtin('cellfun', 'builtin', {'issparse'}, items);
  if builtin('all', plain(:) & ~sparse_items(:))
    return
  end
  texts = is('isclass', items, 'char');
  cells = is('isclass', items, 'cell');
  structs = is('isclass', items, 'struct');
  awkward = sparse_items | ~(plain | texts | cells | structs);
  if builtin('any', texts(:))
    rows = texts & is('ndims', items) == 2 & is('size', items, 1) == 1;
    joined = ['', items{rows}];
    beyond_ascii = builtin('any', builtin('uint8', joined) > 127 | joined == 0);
    awkward = awkward | (texts & (beyond_ascii | ~rows) & ~is('isempty', items));
  end
  if builtin('any', structs(:))
    fields = each('__fieldnames__', items(structs));
    lengths = is('length', builtin('vertcat', {}, fields{:}));
    if builtin('any', lengths > 63)
      builtin('error', 'a field name of over 63 characters cannot leave Octave');
    end
    % loadmat's time grows with the square of a struct's fields.
    scalar = is('numel', items(structs)) == 1;
    awkward(structs) = (is('isempty', fields) & ~scalar) | (is('numel', fields) > 2000 & scalar);
    structs = structs & ~awkward;
  end
  for index = builtin('find', awkward)(:).'
    items{index} = tag(items{index}, strict);
    changed = 1;
  end

  holders = builtin('find', cells | structs)(:).';
  if builtin('isempty', holders)
    return
  end
  contents = items;
  contents(structs) = each('struct2cell', items(structs));
  columns = each('vec', contents(holders));
  [inner, inner_changed] = pyport_pack(builtin('vertcat', {}, columns{:}), strict);
  if inner_changed
    changed = 1;
    done = 0;
    for index = holders
      content = contents{index};
      count = builtin('numel', content);
      content(:) = inner(done + (1:count));
      done += count;
      if cells(index)
        items{index} = content;
      elseif count
        items{index} = builtin('cell2struct', content, builtin('__fieldnames__', items{index}), 1);
      end
    end
  end
end

function answers = is(varargin)
  % Only for the tests that cellfun has built in, which no file of the user's can shadow.
  answers = builtin('cellfun', varargin{:});
end

function results = each(name, items)
  results = builtin('cellfun', 'builtin', {name}, items, 'UniformOutput', 0);
end

function tagged = tag(value, strict)
  if builtin('ischar', value)
    tagged.pyport_tag = 'text';
    tagged.codes = builtin('uint8', value);
  elseif builtin('issparse', value)
    tagged.pyport_tag = 'sparse';
    [tagged.rows, tagged.columns, tagged.data] = builtin('find', value);
    if builtin('islogical', value)
      tagged.data = tagged.data ~= 0;
    elseif builtin('iscomplex', value)
      tagged.data = builtin('complex', tagged.data);
    end
    tagged.size = builtin('size', value);
  elseif builtin('isstruct', value) && builtin('numel', value) == 1
    tagged.pyport_tag = 'struct';
    tagged.names = builtin('__fieldnames__', value);
    tagged.contents = pyport_pack(builtin('struct2cell', value), strict);
  else
    tagged.pyport_tag = 'opaque';
    tagged.kind = builtin('class', value);
    if builtin('isstruct', value)
      tagged.kind = 'struct array without fields';
    end
    if strict
      builtin('error', 'the result holds a %s, which cannot leave Octave', tagged.kind);
    end
  end
end
