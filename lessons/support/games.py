"""Short ways to set up a game and to ask a player about it."""

from engine import catalog
from engine.player import Settings


def chess(position=None, moves=""):
    return catalog.new_game("chess", position, moves.split())


def choice_of(player, game, **settings):
    return catalog.new_player(game.name, player, Settings(**settings)).move(game)


def reply(player, game, **settings):
    """Play the player's move, and return it as people write it."""
    move = choice_of(player, game, **settings).move
    text = game.notation(move)
    game.play(move)
    return text


def replies(player, game, moves, **settings):
    """Play `moves` against a player, and return its answers."""
    answers = []
    for move in moves.split():
        game.play_text(move)
        answers.append(reply(player, game, **settings))
    return " ".join(answers)
