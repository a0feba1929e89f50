"""What release 20530bb gave in each compiled file with exercises. Readers still have such files.

The digests are those of `meaning.given`.
"""

GIVEN = {
    "engine.chess.material": ("8c246942 b1e39704 aa76a749"),
    "engine.chess.tapered": ("6ce17afc 446927de 020b289c 639fb703 2ff5ad4d ba050556 e89a8e3e"),
    "engine.filler.game": ("6ec92a85 5c27d131 e426c58c 2d2c0d56 0130ca17 93dbdc6d 7ef5423d 0b4dacfb"),
    "engine.filler.grid": ("8279dab5 7ff27729 fb7bbe3b ddcf243d 5e0f301c 777ba031"),
    "engine.filler.solo": ("6ec92a85 2f69f24c"),
    "engine.othello.bitboards": ("191f5744 67e3ce4f 3b040bb9 54cc4985 d30c3505"),
    "engine.othello.classic": ("2257877c 50e33864 39bde1db 13968154 754e0e19 f3cba6cd 10047c2b"),
