"""Stand-ins for the functions that need a screen or a person, or would end Octave."""

_DRAWING = """area axes axis bar bar3 barh box caxis cla clf clim colorbar colormap contour contour3
contourf drawnow errorbar ezplot figure fill fplot gca gcf grid histogram hold image imagesc imshow
legend line linkaxes loglog mesh movegui patch pcolor pie plot plot3 polar polarplot print quiver
rectangle saveas scatter scatter3 semilogx semilogy set sgtitle shading shg spy stairs stem stem3
subplot surf surfc text title view waitbar xlabel xlim xline xticklabels xticks ylabel ylim yline
yticklabels yticks zlabel zlim"""

_DRAW_NOTHING = """function varargout = {0}(varargin)
  pyport_skipped('{0}');
  varargout = builtin('cell', 1, nargout);
end
"""
_DO_NOTHING = "function {0}(varargin)\nend\n"
_REFUSE = """function varargout = {0}(varargin)
  builtin('error', 'the code calls {0}, which {1}');
end
"""
_PAUSE = """function pause(seconds)
  if nargin == 0
    builtin('error', 'the code calls pause, which waits for a key');
  end
  builtin('pause', seconds);
end
"""

SHIMS = {
    **{name: _DRAW_NOTHING.format(name) for name in _DRAWING.split()},
    **{name: _DO_NOTHING.format(name) for name in ("clc", "close")},
    **{name: _REFUSE.format(name, "would end Octave") for name in ("exit", "quit")},
    **{name: _REFUSE.format(name, "waits for a key") for name in ("input", "kbhit", "keyboard")},
    "pause": _PAUSE,
}
