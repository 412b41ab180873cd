% A disjunctive event (Shanahan 1997): to board is to board one of two buses.
#const horizon = 2.
fluent(hasTicket; onRed; onYellow).
initiates(buy,hasTicket,T) :- step(T).
initiates(boardRed,onRed,T) :- holds(hasTicket,T).
initiates(boardYellow,onYellow,T) :- holds(hasTicket,T).
1 { happens(boardRed,T); happens(boardYellow,T) } 1 :- happens(board,T).
initially(neg(F)) :- fluent(F).
happens(buy,0). happens(board,1).
observed(onRed,2).
