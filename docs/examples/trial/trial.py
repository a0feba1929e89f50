from engine import match, sprt
from engine.player import Settings

new, old = (match.Entrant(name, Settings(nodes=1000)) for name in ("changed", "mine"))
games = match.play_match("chess", new, old, 2000)
for pairs, ratio in sprt.follow((game.points for game in games), 0, 50):
    print(list(pairs), f"{ratio:+.2f}", sprt.verdict(ratio) or "")
