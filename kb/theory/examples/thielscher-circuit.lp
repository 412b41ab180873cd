% Triggers that act at once (Thielscher 1997, Shanahan 1999): the relay opens switch 2 before the lamp can light.
#const horizon = 1.
fluent(switch1; switch2; switch3; relay; lit).
initiates(close1,switch1,T) :- step(T).
terminates(open2,switch2,T) :- step(T).
initiates(closeRelay,relay,T) :- step(T).
initiates(light,lit,T) :- step(T).
started(F,T) :- holds(F,T), step(T).
started(F,T) :- initiated(F,T).
steady(F,T) :- started(F,T), not terminated(F,T).
happens(closeRelay,T) :- steady(switch1,T), steady(switch3,T), not holds(relay,T).
happens(open2,T) :- steady(relay,T), holds(switch2,T).
happens(light,T) :- steady(switch1,T), steady(switch2,T), not holds(lit,T).
initially(switch2; switch3; neg(switch1); neg(relay); neg(lit)).
happens(close1,0).
