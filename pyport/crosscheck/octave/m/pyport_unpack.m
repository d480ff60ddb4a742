function value = pyport_unpack(value)
  % Undo the tags that matfile.py puts on values which `load` would change, and bundles.py
  % on long cells and structs.
  if builtin('iscell', value)
    holders = builtin('cellfun', 'isclass', value, 'struct') ...
              | builtin('cellfun', 'isclass', value, 'cell');
    for index = builtin('find', holders)(:).'
      value{index} = pyport_unpack(value{index});
    end
  elseif ~builtin('isfield', value, 'pyport_tag')
    contents = builtin('struct2cell', value);
    if ~builtin('isempty', contents)
      value = builtin('cell2struct', pyport_unpack(contents), builtin('__fieldnames__', value), 1);
    end
  else
    switch value.pyport_tag
      case 'text'
        value = builtin('char', value.codes);
      case 'complex'
        value = builtin('complex', value.real, value.imag);
      case 'groups'
        groups = pyport_unpack(value.groups);
        items = builtin('cell', value.size);
        items(value.order) = [groups{:}];
        value = items;
      case 'matrices'
        value = split(value.data, value.shapes, value.size);
      case 'texts'
        value = split(builtin('char', value.data), value.shapes, value.size);
      case 'struct'
        value = structs(value);
      case 'structs'
        value = builtin('reshape', builtin('num2cell', structs(value)), value.size);
      case 'sparse'
        value = builtin('sparse', value.rows, value.columns, value.data, ...
                        value.size(1), value.size(2));
      otherwise
        builtin('error', 'an argument holds a %s, which cannot go to Octave', value.kind);
    end
  end
end

function items = split(data, shapes, dimensions)
  items = builtin('mat2cell', data, 1, builtin('prod', shapes, 2));
  tall = shapes(:, 1).' > 1;  % the rest are rows already
  items(tall) = builtin('cellfun', 'builtin', {'reshape'}, items(tall), ...
                        builtin('num2cell', shapes(tall, :), 2).', 'UniformOutput', 0);
  items = builtin('reshape', items, dimensions);
end

function array = structs(columns)
  array = builtin('cell2struct', pyport_unpack(columns.contents), pyport_unpack(columns.names), 1);
end
