% The discrete event calculus (Mueller 2004, "Event calculus reasoning through satisfiability").
%
% A theory gives:  fluent(F)  happens(E,T)  initiates(E,F,T)  terminates(E,F,T)  releases(E,F,T)
% and may give:    initially(L)  observed(L,T)  requires(E,L)  lapses(F,T)  abducible(E,Cost,T)  goal(L)  sequential
% L is a fluent F or neg(F). An event at T leads from the state at T to the state at T+1.
% A trigger is a rule for happens/2. A state constraint is a rule for holds/2 of a term that is not declared a fluent.

time(0..horizon).
step(0..horizon-1).

% The first state is open, but for what is given. So later observations tell of it: postdiction.
holds(F,0) :- initially(F), fluent(F).
{ holds(F,0) } :- fluent(F), not initially(neg(F)).
:- initially(neg(F)), holds(F,0).

% An initiated fluent holds next, and a terminated one does not.
initiated(F,T) :- happens(E,T), initiates(E,F,T), step(T).
terminated(F,T) :- happens(E,T), terminates(E,F,T), step(T).
holds(F,T+1) :- initiated(F,T).
:- terminated(F,T), initiated(F,T).

% Inertia. A fluent that lapses ends unless it is initiated anew, as a thing's old place does when it is moved.
holds(F,T+1) :- holds(F,T), fluent(F), step(T), not terminated(F,T), not lapses(F,T), not released(F,T+1).

% A released fluent is free until it is next initiated or terminated.
released(F,T+1) :- happens(E,T), releases(E,F,T), step(T).
released(F,T+1) :- released(F,T), step(T), not initiated(F,T), not terminated(F,T).
{ holds(F,T) } :- released(F,T).
:- terminated(F,T), holds(F,T+1), released(F,T+1).

% Observations, preconditions and goals must be met.
observed(L,T) :- happens(E,T), requires(E,L).
observed(L,horizon) :- goal(L).
negative(neg(F),T) :- observed(neg(F),T).
:- observed(neg(F),T), holds(F,T).
:- observed(F,T), not negative(F,T), not holds(F,T).

% Abduction and planning: untold events may happen, and the cheapest models are sought.
{ happens(E,T) } :- abducible(E,_,T), step(T).
:~ happens(E,T), abducible(E,C,T), C > 0, rank(T,R). [C@R,E,T]

% The cheapest account of a long narrative is hard to find. With episode(N), each N steps are settled before the next.
rank(T,-(T/N)) :- step(T), episode(N).
rank(T,0) :- step(T), not episode(_).

% On request, one event at a time.
:- sequential, step(T), 2 { happens(E,T) }.
