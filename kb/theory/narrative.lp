% How a story's clauses become events, on top of world.lp.
%
% mention(M,N,T): clause M of sentence N is told of time T, which is odd. Even times are gaps for untold events.
% reading(M,E,Cost): the event E is one way to understand M. A described state is an event that only requires.
% offer(L,Cost,T): an untold event may bring about L at T.
% The mode is `commonsense` or `logical`. With `repair`, sentences may be doubted; alone, it finds those that clash.

gap(T) :- step(T), T \ 2 = 0.

% Each clause of a believed sentence happens, in one of its readings.
{ doubted(N) } :- repair, mention(_,N,_).
:~ doubted(N). [1@1,N]
told(M,T) :- mention(M,N,T), not doubted(N).
ambiguous(M) :- reading(M,E,_), reading(M,F,_), E != F.
happens(E,T) :- told(M,T), reading(M,E,_), not ambiguous(M).
1 { happens(E,T) : reading(M,E,_) } 1 :- told(M,T), ambiguous(M).

% "The door stayed closed all night."
observed(L,From..To) :- happens(E,_), lasts(E,From,To), requires(E,L).

causes(untold(L),L) :- offer(L,_,_).
requires(untold(neg(in(X,Y))),in(X,Y)) :- offer(neg(in(X,Y)),_,_).

% --- Common sense: the likeliest readings, and as few untold events as will do.

episode(40).
:~ commonsense, happens(E,T), reading(_,E,C), C > 0, rank(T,R). [C@R,E]
abducible(untold(L),C,T) :- commonsense, offer(L,C,T).
% What is usual holds from the start, unless the story shows otherwise.
:~ commonsense, usually(F,C), fluent(F), not holds(F,0). [C,usually,F]
:~ commonsense, usually(neg(F),C), holds(F,0). [C,unusual,F]
% What is washed is clean.
causes(E,is(X,R)) :- commonsense, reading(_,E,_), causes(E,is(X,S)), suggests(S,R), may_start(is(X,R)).
% A thing hardly goes into what is smaller than itself.
:~ commonsense, too_big(X,Y), holds(at(X,Y),_). [60,too_big,X,Y]
% One boards a vehicle where it is.
compared(X,V,T) :- commonsense, happens(untold(at(X,V)),T), vehicle(V).
:~ commonsense, happens(untold(at(X,V)),T), vehicle(V), apart(X,V,T), rank(T,R). [12@R,boards,X,T]
% A shop or a park that one walks to is in the town where one was.
:~ commonsense, does(at(X,P),T), fixed(P), not town(P), holds(in(X,Q),T), town(Q), not holds(in(P,Q),T), rank(T,R). [3@R,strays,X,T]

% An untold event is the doing of whoever acts next, if awake. An untold handing over is the last holder's doing too,
% and an untold taking is the new holder's.
doer(A,T) :- happens(E,T), agent(E,A).
doer(A,T) :- commonsense, gap(T), happens(E,T+1), agent(E,A), not holds(is(A,"asleep"),T), not finds(T+1).
doer(A,T) :- commonsense, happens(untold(at(X,B)),T), person(B), holds(at(X,A),T), person(A).
doer(B,T) :- commonsense, happens(untold(at(X,B)),T), person(B), holds(at(X,P),T), not person(P).
% "When she came back, the door was open": what one finds is not one's doing.
finds(T) :- happens(E,T), reading(_,E,_), requires(E,_), not agent(E,_), not causes(E,_).

% --- Logic: in a gap, anything may happen, and things may go where the story never looks.

abducible(untold(L),0,T) :- not commonsense, offer(L,_,T).
offer(at(X,P),0,T) :- logical, asked_place(P), involved(X,T), X != P.
abducible(untold(away(X)),0,T) :- logical, involved(X,T).
involved(X,T) :- asked_thing(X), gap(T).
causes(untold(away(X)),away(X)) :- logical, loose(X).
changeable(is(X,S)) :- logical, fluent(is(X,S)).
changeable(owns(A,X)) :- logical, fluent(owns(A,X)).
changeable(keeps(A,X)) :- logical, fluent(keeps(A,X)).
abducible(untold(F),0,T) :- changeable(F), gap(T).
abducible(untold(neg(F)),0,T) :- changeable(F), gap(T).
causes(untold(F),F) :- changeable(F).
causes(untold(neg(F)),neg(F)) :- changeable(F).

% --- Questions. match(P,T): the pattern P holds or happens at T. hit(Q,T): that is a time that Q asks about.

% The pattern has matched by T, or will match from T on.
seen(P,T) :- match(P,T), ordered(P).
seen(P,T+1) :- seen(P,T), step(T).
ahead(P,T) :- match(P,T), ordered(P).
ahead(P,T-1) :- ahead(P,T), T > 0.

% Two are together if they have just met, or are known to be in one place.
compared(X,Y,T) :- asked_near(X,Y), time(T).
together(X,Y,T) :- asked_near(X,Y), holds(in(X,P),T), fixed(P), not apart(X,Y,T).
together(X,Y,T..T+1) :- asked_near(X,Y), meeting(X,Y,T).
{ together(X,Y,T) } :- logical, asked_near(X,Y), time(T), not apart(X,Y,T).

#show.
#show believed(N) : repair, mention(_,N,_), not doubted(N).
#show happens(E,T) : commonsense, happens(E,T).
#show set(F,T+1) : commonsense, initiated(F,T).
#show set(F,0) : commonsense, holds(F,0), fluent(F).
#show unset(F,T+1) : commonsense, lapses(F,T), holds(F,T), not holds(F,T+1).
#show unset(F,T+1) : commonsense, terminated(F,T).
#show doer(A,T) : commonsense, doer(A,T), gap(T), happens(untold(_),T).
#show passes(V,B,T) : commonsense, passes(V,B,T), train(V).
#show presumed(L,T) : presumed(_,L,T).
#show yes(Q) : yes(Q).
#show no(Q) : question(Q), not yes(Q).
#show since(Q,T) : commonsense, hit(Q,T), not hit(Q,T-1).
#show value(Q,X,T) : value(Q,X,T).
