"""One turn and its answer as a zero-sum game, solved by linear programming.

The roller sees a roll and makes a move; the other player sees only the move and answers it.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linprog

SLACK = 1e-9  # how much of the game's value a tie-break may give up, to stay feasible


@dataclass(frozen=True)
class StageGame:
    chances: np.ndarray  # of each roll
    gains: np.ndarray  # the roller's, by roll and by answer
    answered: np.ndarray  # for each answer, the index of the move that it answers

    @property
    def answers_to(self):
        """A matrix, by move and by answer, of ones where the answer belongs to the move."""
        return np.eye(self.answered.max() + 1)[self.answered].T

    def worth(self):
        """What the roller gains when both play their best."""
        return self._answering(np.zeros(len(self.answered)), self.chances).fun

    def best_answers(self, worth, naive_moves):
        """The chance of each answer: unexploitable, and of all such the best against naive play.

        The equilibrium leaves the answer to a claim that it never makes partly open. This
        tie-break settles it, so that a mistake is punished as far as is safe.
        """
        cost = self.chances @ (naive_moves[:, self.answered] * self.gains)
        return self._answering(cost, np.zeros(len(self.chances)), worth).x[: len(self.answered)]

    def best_moves(self, worth, naive_answers):
        """The chance of each move, by roll: unexploitable, with ties broken in the same way.

        The unknowns are those chances and then, for each move, what its best answer leaves.
        """
        answers_to = self.answers_to
        rolls, moves = len(self.chances), len(answers_to)
        expected = self.chances[:, None] * self.gains
        by_answer = np.einsum("ra,ma->arm", expected, answers_to).reshape(-1, rolls * moves)
        no_answer_leaves_less = np.c_[-by_answer, answers_to.T]
        in_all_the_worth = np.r_[np.zeros(rolls * moves), -np.ones(moves)]
        solution = _minimise(
            np.r_[-naive_answers @ by_answer, np.zeros(moves)],
            A_ub=np.vstack([no_answer_leaves_less, in_all_the_worth]),
            b_ub=np.r_[np.zeros(len(by_answer)), SLACK - worth],
            A_eq=np.c_[np.kron(np.eye(rolls), np.ones(moves)), np.zeros((rolls, moves))],
            b_eq=np.ones(rolls),
            bounds=[(0, 1)] * (rolls * moves) + [(None, None)] * moves,
        )
        return solution.x[: rolls * moves].reshape(rolls, moves)

    def _answering(self, answer_costs, roll_costs, worth=None):
        """The unknowns are the answers' chances and then, for each roll, its best move's gain."""
        answers_to = self.answers_to
        rolls, (moves, answers) = len(self.chances), answers_to.shape
        by_move = (self.gains[:, None, :] * answers_to).reshape(rolls * moves, answers)
        rows = np.c_[by_move, -np.repeat(np.eye(rolls), moves, axis=0)]
        limits = np.zeros(len(rows))
        if worth is not None:
            rows = np.vstack([rows, np.r_[np.zeros(answers), self.chances]])
            limits = np.r_[limits, worth + SLACK]
        return _minimise(
            np.r_[answer_costs, roll_costs],
            A_ub=rows,
            b_ub=limits,
            A_eq=np.c_[answers_to, np.zeros((moves, rolls))],
            b_eq=np.ones(moves),
            bounds=[(0, 1)] * answers + [(None, None)] * rolls,
        )


def _minimise(costs, **constraints):
    solution = linprog(costs, **constraints)
    if not solution.success:
        raise ArithmeticError(solution.message)
    return solution
