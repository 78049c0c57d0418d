"""Lets a test reach a refusal without the seconds of work that one takes."""

from generator.maker import Maker


def lose_patience(monkeypatch, trials):
    set_up = Maker.__init__

    def impatient(maker, *arguments):
        set_up(maker, *arguments)
        maker.shop.patience = trials

    monkeypatch.setattr(Maker, "__init__", impatient)
