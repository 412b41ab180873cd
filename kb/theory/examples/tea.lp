% Planning: the shortest way to a cup of tea.
#const horizon = 3.
fluent(full; hot; tea).
initiates(fill,full,T) :- step(T).
initiates(boil,hot,T) :- step(T).
initiates(brew,tea,T) :- step(T).
requires(boil,full). requires(brew,hot).
initially(neg(F)) :- fluent(F).
abducible((fill; boil; brew),1,T) :- step(T).
sequential.
goal(tea).
