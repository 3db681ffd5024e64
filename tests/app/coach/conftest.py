from tests.coach.conftest import quick_reviews

__all__ = ["quick_reviews"]
