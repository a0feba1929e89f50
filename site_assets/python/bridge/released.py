"""What release 20530bb gave in each compiled file with exercises. Readers still have such files.

Each text has the digests, from `meaning.given`, of one version of the file.
"""

GIVEN = {
    "engine.chess.material": ["8c246942 b1e39704 aa76a749"],
    "engine.chess.tapered": ["6ce17afc 446927de 020b289c 639fb703 2ff5ad4d ba050556 e89a8e3e"],
    "engine.filler.game": [
        "6ec92a85 5c27d131 e426c58c 2d2c0d56 0130ca17 93dbdc6d 7ef5423d 0b4dacfb"
    ],
    "engine.filler.grid": ["8279dab5 7ff27729 fb7bbe3b ddcf243d 5e0f301c 777ba031"],
    "engine.filler.solo": ["6ec92a85 2f69f24c"],
    "engine.othello.bitboards": ["191f5744 67e3ce4f 3b040bb9 54cc4985 d30c3505"],
    "engine.othello.classic": ["2257877c 50e33864 39bde1db 13968154 754e0e19 f3cba6cd 10047c2b"],
    "engine.othello.game": ["57ee689c 7ae1227a", "57ee689c a3063f2c"],
    "engine.othello.keys": ["e426c58c f34659db 51ad5236 6d1d1645 efe1216b"],
    "engine.othello.strong": [
        "4de2ac16 516eec9a 3b464686 27ec6de0 9756c2fe 296a4506 1f4366b8 0aa5b2e4 d6b5ab61 "
        "449ac423 14e8c30a f467c09b b178b761 b415f3b7"
    ],
    "engine.perft": ["bc96a905 a98824a0"],
    "engine.search.alphabeta": ["47342b1e"],
    "engine.search.minimax": ["072d73fe"],
    "engine.search.ordering": ["359b5a3f 6fa7ad2a f1961986 010fb6d5 fae5b6d9 7a04f010 063c4f85"],
    "engine.search.quiescence": ["14f89d58"],
    "engine.search.selective": [
        "c1e1bf63 f229654b ae305b46 e780036e 31fd1acb 8cfe7b53 935193fc 240d4c36 d4d5efc9"
    ],
    "engine.search.table": ["eb957b42 73d2a6c1 ec445cad 3c6a267d 1eb56f11 abe09637"],
}
