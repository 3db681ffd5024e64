"""The screen of each route of games with friends."""

from checkers.app.friends.game import FriendGameScreen
from checkers.app.friends.listing import FriendsScreen
from checkers.app.routes import friends
from checkers.app.ui.layers import Screens

SCREENS: Screens = {
    friends.Friends: FriendsScreen,
    friends.FriendGame: FriendGameScreen,
}
