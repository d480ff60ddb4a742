function names = pyport_skipped(name)
  % Note a plotting function that was skipped; with no argument, hand over the notes.
  persistent noted = {};
  names = noted;
  mlock();
  if nargin == 0
    noted = {};
  elseif ~builtin('any', builtin('strcmp', name, noted))
    noted{end + 1} = name;
  end
end
