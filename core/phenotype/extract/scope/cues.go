package scope

import (
	"slices"
	"strings"
	"sync"

	"phenoweave/core/phenotype/extract/prose"
)

// A role is what a cue does. One phrase can have several.
type role uint32

const (
	// denies reaches forward, deniesList does so over commas too, and deniesNext reaches one sign.
	denies role = 1 << iota
	deniesList
	deniesNext
	// deniesVerb reaches forward only through a verb of having: "has not had", but not "does not walk".
	deniesVerb
	doubts
	// yes, no and maybe answer for the sign before them. A tick may also stand before its sign.
	yes
	no
	maybe
	tick
	// stops ends the reach of a denial or a doubt.
	stops
	// separates parts the items of a list.
	separates
	relative
	patient
	// foreign marks a denial in another language.
	foreign
	// closesLetter starts a signature.
	closesLetter
	// inert only looks like a cue.
	inert
	number
	// sign marks a name, whose words are never cues, and lack one such as "no speech".
	sign
	lack

	denial = denies | deniesList | deniesNext | deniesVerb
	answer = yes | no | maybe
	// withholds has the cues beside which a sign may not be present.
	withholds = denial | doubts | no | maybe | relative
)

const (
	seen = `present,seen,noted,observed,found,detected,reported,evident,apparent,identified,elicited,demonstrated,` +
		`appreciated,occurred,witnessed,developed,palpable,heard,audible,visible,felt`
	// hedges doubt a sign from either side.
	hedges = `possible,possibly,probable,suspected,likely,unlikely,questionable,equivocal,uncertain,unclear,unsure,doubtful,` +
		`query,queried,maybe,unconfirmed,provisional,resolved,vs,versus,?,±`
	emptyBoxes = `☐,□,○,❑,◻,⬜ | [ ] | [ _ ] | ( )`
	// foreignDenials are those of the languages that HPO's labels are most often given in.
	foreignDenials = `kein,keine,keinen,nicht,ohne,nein,ausgeschlossen,verneint,sans,pas,aucun,aucune,exclu,exclue,sin,` +
		`ausente,ausentes,excluido,descartado,nao,sem,senza,nessun,assente,escluso,geen,niet,zonder,afwezig,uitgesloten`
)

// phrases lists each role's cues. A bar separates phrases, and a comma the words that can fill one place.
var phrases = map[role]string{
	denies: `no,nil,none,without,neither,nor,nothing,nobody,zero,lacks,lacked,lacking,excluded,excludes | w / o,out |
		rather than | instead,absence,lack,free,devoid of | free from | ruled,rules out |
		failed,unable to show,reveal,demonstrate,detect,elicit`,
	deniesList: `denies,denied,deny,denying,negatives,negated,negatedhpoids | negative,neg,unremarkable,normal for | - ve for`,
	deniesNext: `absent,non,negative,neg,ø,°,! | - ve`,
	deniesVerb: `not,never,doesnt,didnt,hasnt,havent,hadnt,isnt,wasnt,arent,werent,dont,cant,cannot,couldnt |
		at no time,point,stage | not known to | not,never ` + seen,
	doubts: hedges + `,poss,prob,probably,susp,suspect,suspicion,qu,perhaps,presumed,doubt,whether,if,ddx,differential,wo,ro |
		exclude,prevent,prevention,prophylaxis,consider,considering,wonder,wonders,wondered,fear,against,awaiting,causes |
		may,might,could,can,will have,be,represent,develop,indicate,suggest,also,cause,include,lead,present,go | + / - |
		rule,ruling out | rule - out | r / o | in case of | should he,she | no longer,further,more | yet to | little evidence |
		question,possibility,risk,risks,chance,likelihood,suggestive,exclusion,carrier of,for | inconsistent with |
		concern,concerns,concerning,concerned,worried,worry,suspicious for,about,of,regarding,re,over,that |
		not sure,clear,certain,convinced,excluded | not ruled out | thought,believed,said to have | side effect,effects |
		screen,screened,screening,monitor,monitored,monitoring,surveillance,assess,assessed,assessment,evaluate,evaluated for |
		evaluation,check,checked,test,tests,tested,testing,watch,look,looked,looking,investigated,investigation,examined for |
		to assess | watch,look out for | warned,counselled,counseled,asked,leaflet,information,advice on,about,regarding |
		children,people,individuals,patients,those,adults with | some,most,many,affected children,people,individuals,patients |
		often,sometimes,commonly,usually,typically develop,have,involves,includes |
		is,are,be characterised,characterized,associated by,with | known to cause | as was,were |
		variants,mutations,cause,underlie,underlies,predispose,predisposes |
		result,results,lead,leads in,to | a,common,rare,frequent,leading,known cause of | gene,genes for |
		been associated,linked with,to |
		consultant,specialist,professor,department,lecturer,fellow in,of,for | ` + foreignDenials,
	yes: `yes,y,positive,pos,true,confirmed,+,✓,✔,✅,√,☑,☒ | + ve | ( +,x ) | [ x,+,✓ ] | positive for | ` + seen,
	no: `no,n,none,nil,never,absent,excluded,negated,deny,denied,denies,negative,neg,false,lacking,✗,✘,✕,✖,❌ |
		ruled out | - ve | ( - ) | [ - ] | not a feature |
		 not,never,none,nil,isnt,wasnt,arent,werent ` + seen + ` |
		not,never be,been ` + seen,
	maybe: hedges + `,unknown,pending,awaited,awaiting,na,nan,nd,nk,unk,nad,tbc,tbd,outgrown,remission,free |
		excl,x0,×,°,normal,unremarkable | n / a,k | + / - | - like,free | no data,information,longer | to assess,check,confirm |
		not assessed,tested,examined,evaluated,checked,known,confirmed,excluded,done,recorded,available,applicable,sure |
		not ruled out | been,being,was,were considered,suggested | a possibility | to be confirmed,excluded,assessed,checked |
		can,could,may,might occur,develop,arise,follow | is,are common,frequent | in this condition,syndrome,disorder |
		of patients,cases | would be | ` + emptyBoxes + ` | ` + foreignDenials,
	tick: `y,n,+,✓,✔,✅,√,☑,☒,✗,✘,✕,✖,❌ | +,- ve | ( +,-,x ) | [ +,-,x,✓ ] | ` + emptyBoxes,
	stops: `but,however,although,though,except,whereas,while,which,who,because,despite,besides,only,just,instead,then,now,plus |
		apart,aside from | other than | due,secondary,owing to | positive for | + ve for | presents,presented,presenting`,
	separates: `/,&,and,or,nor | and / or`,
	relative: `mother,mum,mom,mummy,mommy,father,dad,daddy,parent,parents,brother,brothers,sister,sisters,sibling,siblings |
		sib,sibs,bro,sis,son,sons,daughter,daughters,aunt,aunts,auntie,uncle,uncles,cousin,cousins,niece,nieces,nephew,nephews |
		relatives,husband,wife,spouse,partner,twin,offspring,mgm,mgf,pgm,pgf,nana,gran,granny,grandma,grandpa |
		grandad,grandmother,grandfather,grandparent,grandparents,grandson,granddaughter,grandchild,grandchildren | nan has,had |
		stepfather,stepmother,stepbrother,stepsister,stepson,stepdaughter,friend,boyfriend,girlfriend |
		 his,her,their,other,two,three children |
		a,one,another,degree,close,affected,distant,male,female,maternal,paternal relative | his,her child |
		previous,earlier,another pregnancy,child,baby,fetus,foetus | maternal,paternal,mat,pat side,history,line,gm,gf |
		family,fh,fhx,famhx,pedigree | fam,familial hx,history | f /,. h,hx | i,ii,iii,iv -,:,. 1,2,3,4,5,6,7,8,9`,
	patient:      `patient,pt,proband,propositus,examination,exam | index case | o / e | the,this child,boy,girl,baby,infant`,
	foreign:      foreignDenials,
	closesLetter: `yours sincerely,faithfully | kind,best,warm regards,wishes`,
	inert: `not only,just | no doubt,change,changes,improvement,worsening,progression,recurrence,better,worse | at all |
		with or,and without | gram negative | twin pregnancy | mother tongue | family doctor,physician | this family |
		 not the patient,proband |
		( y,yes / n,no ) | hpo,nhs,hospital,record,ref no | no . of | n = | cause,causes of,for | the,a,no,known,unknown cause |
		since birth | to date`,
}

type cue struct {
	text  string
	words []string
	roles role
}

// cuesByFirstWord has the longest cues first.
var cuesByFirstWord = sync.OnceValue(func() map[string][]cue {
	roles := map[string]role{",": separates}
	for r, list := range phrases {
		for phrase := range strings.SplitSeq(list, "|") {
			for _, text := range spellOut(strings.Fields(phrase)) {
				roles[strings.TrimSpace(text)] |= r
			}
		}
	}
	cues := map[string][]cue{}
	for text, r := range roles {
		words := strings.Fields(text)
		cues[words[0]] = append(cues[words[0]], cue{text, words, r})
	}
	for _, list := range cues {
		slices.SortFunc(list, func(a, b cue) int { return len(b.words) - len(a.words) })
	}
	return cues
})

func spellOut(places []string) (texts []string) {
	if len(places) == 0 {
		return []string{""}
	}
	for _, rest := range spellOut(places[1:]) {
		for word := range strings.SplitSeq(places[0], ",") {
			texts = append(texts, word+" "+rest)
		}
	}
	return texts
}

// longestCue finds the cue that starts at a token and ends within a limit, and the byte at which it ends.
func longestCue(tokens []prose.Token, at, limit int) (cue, int) {
	isWord := func(token prose.Token, word string) bool { return token.Text == word && token.End <= limit }
	for _, c := range cuesByFirstWord()[tokens[at].Text] {
		if end := at + len(c.words); end <= len(tokens) && slices.EqualFunc(tokens[at:end], c.words, isWord) {
			return c, tokens[end-1].End
		}
	}
	return cue{}, 0
}

// Plain words that decide how far a cue reaches.
var (
	// having may stand between a denial and its sign.
	having = prose.Set(`have has had having show shown shows showed reveal revealed demonstrate demonstrated exhibit exhibited
		display displayed develop developed experience experienced suffer suffered report reported reports complain complained
		complaints find found see detect identify elicit appreciate notice noticed note noted observe appear appears seem seems
		look known think believe feel diagnosed associated accompanied complicated affected be been a an any ever yet other
		evidence sign signs symptoms history hx h o features episodes suggestion personal past previous prior problems
		obvious overt overtly clinical clinically significant significantly particularly currently really frank apparent`)
	prepositions = prose.Set("of to for from since until during after before in on at with by between following when as")
	pronouns     = prose.Set("he she they we it there")
	possessives  = prose.Set("his her their")
	verbs        = prose.Set("has have had is was are were does did shows showed revealed develops developed remains")
	referring    = prose.Set("this these that it they later since subsequently")
	// links may stand between a sign and its answer.
	links = prose.Set(`is was are were has have had been be being remains remained all both also notably clinically currently
		still can could did does do hp : - = ( ) [ ? … _ > →`)
	// describing words introduce a sign that was seen.
	describing = prose.Set(`mild mildly moderate severe marked profound some slight slightly bilateral left right occasional
		frequent a an ongoing persistent known definite`)
)
