"""A puzzle as an exercise."""

from checkers.app.core.app import App
from checkers.app.exercises.exercise import Solution
from checkers.coach.puzzles import Aim, Puzzle

_PROMPTS = {
    Aim.PIECES: "Find the move that wins a piece.",
    Aim.KING: "Find the way to a king.",
    Aim.WIN: "Only one move wins. Find it.",
    Aim.BEST_MOVE: "Find the best move.",
}


class PuzzleExercise(Solution):
    def __init__(self, app: App, puzzle: Puzzle, prompt: str = "") -> None:
        solved = puzzle.solved()
        super().__init__(app, solved.copy(0), solved.moves, prompt or _PROMPTS[puzzle.aim])
