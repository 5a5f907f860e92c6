"""Play over the internet: a tunnel program, installed by the GM, that publishes the players' port."""
