from timescoop.engine.bots import RandomBot as GreedyBot
