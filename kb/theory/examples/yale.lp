% The Yale shooting problem (Hanks and McDermott 1987): a sneeze does not unload the gun.
#const horizon = 3.
fluent(alive; loaded).
initiates(load,loaded,T) :- step(T).
terminates(shoot,loaded,T) :- step(T).
terminates(shoot,alive,T) :- holds(loaded,T).
initially(alive; neg(loaded)).
happens(load,0). happens(sneeze,1). happens(shoot,2).
