"""Rewrite MATLAB expressions so that each operation adds a rounding error of its own.

This is Monte Carlo arithmetic, done in the reference: how far a statement then moves is the only
noise that may excuse a port. pyport_jitter.m and pyport_apply.m add the errors.
"""

from tree_sitter import Node

from pyport.crosscheck.matlab_syntax import Edits, child, may_be_list, text

# On identical operands these give identical results. Moving an operand across one of their steps
# would look like noise and excuse a wrong rounding rule.
_JUMPS = frozenset(
    """all any cast ceil cell char class double eye false find fix floor histc histcounts idivide
    int16 int32 int64 int8 isa isempty isequal isfield isfinite isinf ismember isnan isnumeric
    isreal length logical mat2str mod nargin ndims nnz num2str numel ones rem round sign single
    size sprintf struct true uint16 uint32 uint64 uint8 unique zeros""".split()
)
# These pick or move values, and add no error.
_MOVES = frozenset(
    """abs cat circshift conj cummax cummin deal diag fftshift flip fliplr flipud full horzcat imag
    max min permute real repmat reshape sort sortrows sparse squeeze tril triu vertcat""".split()
)
# The error of a sum grows with the number of its terms, whose order differs between libraries.
_SUMS = frozenset(
    """accumarray conv conv2 cumprod cumsum cumtrapz dot filter filter2 mean movmean movsum polyval
    prod sum trace trapz""".split()
)
_SUMS_OF_SQUARES = frozenset({"meansq", "norm", "rms", "std", "sumsq", "var", "vecnorm"})
# Each element of these is as uncertain as the largest.
_BY_NORM = frozenset(
    """chol cond corr corrcoef cov det eig eigs expm fft fft2 fftconv fftfilt fftn hess ifft ifft2
    ifftn interp1 interp2 interpft inv linsolve linspace logm lu mldivide mrdivide null orth pchip
    pinv poly polyfit qr roots schur spline sqrtm svd svds""".split()
)
_MODELS = {
    **dict.fromkeys(_SUMS, "sum"),
    **dict.fromkeys(_SUMS_OF_SQUARES, "squares"),
    **dict.fromkeys(_BY_NORM, "norm"),
}
_MATRIX_OPERATORS = {"*": "mtimes", "/": "mrdivide", "\\": "mldivide", "^": "mpower"}


class Jitter:
    def __init__(self, edits: Edits, variables: set[str], own_functions: set[str]) -> None:
        self.edits, self.variables, self.own_functions = edits, variables, own_functions

    def value(self, node: Node, several: bool = False, operand: bool = False) -> None:
        """Jitter the operations in `node`, and `node` itself if it is an `operand` of one."""
        match node.type:
            case "binary_operator":
                self._binary(node)
            case "function_call" if self._is_call(node):
                self._call(node, several, operand)
            case "identifier" | "function_call" | "field_expression" if operand:
                self._wrap(node)  # not what is inside an index
            case "range":
                self.edits.around(node, "pyport_apply('range', '', ", ")")
            case "parenthesis" | "unary_operator" | "postfix_operator" | "matrix" | "row":
                inside_list = node.type == "row"
                for part in node.named_children:
                    self.value(part, operand=operand and not (inside_list and may_be_list(part)))
            case "lambda":
                self.value(child(node, "expression"), several=True)

    def _binary(self, node: Node) -> None:
        left, right = child(node, "left"), child(node, "right")
        operator = next(part for part in node.children if not part.is_named)
        if text(operator) in ("&", "|"):
            return
        if text(operator) in _MATRIX_OPERATORS and _groups_as_parsed(node):
            name = _MATRIX_OPERATORS[text(operator)]
            self.edits.around(node, f"pyport_operate('{name}', ", ")")
            self.edits.replace(operator, ",")
        elif _groups_as_parsed(node):
            self._wrap(node)
        moves_own_operands = text(operator) in _MATRIX_OPERATORS and _groups_as_parsed(node)
        self.value(left, operand=not moves_own_operands)
        self.value(right, operand=not moves_own_operands)

    def _call(self, node: Node, several: bool, operand: bool) -> None:
        name = text(child(node, "name"))
        arguments = [a for part in node.named_children[1:] for a in part.named_children]
        if name in _JUMPS:
            if operand:
                self._wrap(node)
            return
        own = name in self.own_functions
        if name in _MODELS and arguments and not own:
            self.edits.replace(child(node, "name"), "pyport_apply")
            self.edits.before(arguments[0], f"'{_MODELS[name]}', '{name}', ")
        elif not several and (operand or not (own or name in _MOVES)):
            self._wrap(node)
        for argument in arguments:
            computes = not (own or name in _MOVES or may_be_list(argument))
            self.value(argument, operand=computes)

    def _is_call(self, node: Node) -> bool:
        name = child(node, "name")
        is_function = name.type == "identifier" and text(name) not in self.variables
        return is_function and text(node).endswith(")")

    def _wrap(self, node: Node) -> None:
        self.edits.around(node, "pyport_jitter(", ", 1)")


def _groups_as_parsed(node: Node) -> bool:
    """False where the grammar and Octave may bind differently, as in -a^b and a^b'."""
    is_power = any(text(part) in ("^", ".^") for part in node.children)
    loose = ("unary_operator", "not_operator", "postfix_operator", "binary_operator")
    return not (is_power and any(part.type in loose for part in node.named_children))
