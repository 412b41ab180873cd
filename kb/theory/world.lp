% Place, containment, possession and state, on top of event-calculus.lp.
%
% Fluents:  at(X,Y)     X is directly in, on or held by Y
%           owns(A,X)   keeps(A,X): A has the use of X, which is too large to carry
%           is(X,S)     X is in the state S, such as "open"
% Derived:  in(X,Y)     X is at Y, or at something that is in Y
%
% An event E has requires(E,L), causes(E,L) and meets(E,X,Y): X and Y are in the same place.
% Beside a fluent or its negation, E may cause beside(X,A), away(X) and neg(in(X,Y)).

does(L,T) :- happens(E,T), causes(E,L).

% Every place that a thing can come to be at.
site(X,Y) :- causes(_,at(X,Y)).
site(X,Y) :- may_start(at(X,Y)).
site(X,Y) :- causes(_,beside(X,A)), site(A,Y), X != Y.
site(X,Y) :- causes(_,neg(in(X,C))), site(C,Y), X != Y.
fluent(at(X,Y)) :- site(X,Y).

% The story's first state is chosen among the candidates that its sentences raise.
initially(neg(F)) :- fluent(F), not may_start(F).
fluent(F) :- may_start(F).
:- may_start(at(X,_)), 2 { holds(at(X,Y),0) }.

initiates(E,F,T) :- happens(E,T), causes(E,F), fluent(F).
terminates(E,F,T) :- happens(E,T), causes(E,neg(F)), fluent(F).

% A thing is in all that its container is in, and so moves with its holder, its vehicle or its whole.
holds(in(X,Y),T) :- holds(at(X,Y),T).
holds(in(X,Z),T) :- holds(at(X,Y),T), holds(in(Y,Z),T).
:- holds(in(X,X),_).

% What is put down stays where its holder is, and what leaves a container is where the container is.
initiates(E,at(X,Y),T) :- happens(E,T), causes(E,beside(X,A)), holds(at(A,Y),T), X != Y.
initiates(E,at(X,Y),T) :- happens(E,T), causes(E,neg(in(X,C))), holds(at(C,Y),T), X != Y.

% One place for each thing.
moved(X,T) :- does(at(X,_),T).
moved(X,T) :- does(beside(X,_),T).
moved(X,T) :- does(neg(in(X,_)),T).
moved(X,T) :- does(away(X),T).
lapses(at(X,Y),T) :- moved(X,T), site(X,Y).
:- moved(X,T), 2 { initiated(at(X,Y),T) }.

% One owner and one keeper for each thing.
rivals(owns(A,X),owns(B,X)) :- fluent(owns(A,X)), fluent(owns(B,X)), A != B.
rivals(keeps(A,X),keeps(B,X)) :- fluent(keeps(A,X)), fluent(keeps(B,X)), A != B.
% Nothing is both open and locked, sitting and standing, or hot and cold.
rivals(is(X,S),is(X,R)) :- fluent(is(X,S)), fluent(is(X,R)), excludes(S,R).
lapses(G,T) :- does(F,T), rivals(F,G).
:- rivals(F,G), holds(F,T), holds(G,T).

% Those who walk off neither sit nor lie any more.
lapses(is(X,S),T) :- moved(X,T), fluent(is(X,S)), resting(S).
resting("sitting"; "lying").

% Those who meet are in the same rooms, buildings and towns.
meeting(X,Y,T) :- happens(E,T), meets(E,X,Y).
:- meeting(X,Y,T), apart(X,Y,T).
compared(X,Y,T) :- meeting(X,Y,T).
apart(X,Y,T) :- compared(X,Y,T), holds(in(X,P),T), fixed(P), P != Y, not holds(in(Y,P),T).
apart(X,Y,T) :- compared(X,Y,T), holds(in(Y,P),T), fixed(P), P != X, not holds(in(X,P),T).

% Nothing enters or leaves a closed container.
crosses(C,T) :- moved(X,T), container(C), holds(at(X,C),T), not holds(at(X,C),T+1).
crosses(C,T) :- moved(X,T), container(C), not holds(at(X,C),T), holds(at(X,C),T+1).
:- crosses(C,T), fluent(is(C,"open")), not holds(is(C,"open"),T), not holds(is(C,"open"),T+1).

% What is destroyed or consumed is nowhere, and stays so. The dead stay dead.
final("destroyed"; "dead").
:- final(S), holds(is(X,S),T), step(T), not holds(is(X,S),T+1).
:- holds(is(X,"destroyed"),T), holds(at(X,_),T).

% Trains keep to the lines of the setting, and pass the stops on their way.
served(P) :- stop(_,_,P).
connected(P,Q) :- stop(L,_,P), stop(L,_,Q).
runs(V,P,Q,T) :- train(V), does(at(V,Q),T), holds(in(V,P),T), served(P), served(Q).
:- runs(_,P,Q,_), not connected(P,Q).
between(P,B,Q) :- stop(L,I,P), stop(L,J,B), stop(L,K,Q), (J-I)*(K-J) > 0.
avoids(P,B,Q) :- between(P,B,Q), stop(L,_,P), stop(L,_,Q), not stop(L,_,B).
passes(V,B,T) :- runs(V,P,Q,T), between(P,B,Q), not avoids(P,B,Q).
passes(X,B,T) :- passes(V,B,T), train(V), holds(in(X,V),T).
