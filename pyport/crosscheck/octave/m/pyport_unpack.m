function value = pyport_unpack(value)
  % Undo the tags that matfile.py puts on values which `load` would change.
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
      case 'pages'
        value = builtin('reshape', builtin('num2cell', value.pages, [1 2]), value.size);
      case 'sparse'
        value = builtin('sparse', value.rows, value.columns, value.data, ...
                        value.size(1), value.size(2));
      otherwise
        builtin('error', 'an argument holds a %s, which cannot go to Octave', value.kind);
    end
  end
end
