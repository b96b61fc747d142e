package extract

import "phenoweave/core/phenotype/extract/prose"

var (
	// joiningWords carry no meaning in a name: "atrophy of the cerebellum" is "cerebellar atrophy".
	joiningWords = prose.Set(`of the in a an on at to his her their its both is are was were been has have had appear
		appears appeared seem seems remains became found noted be -`)
	// emptyWords, and then impliedWords too, may be left out of a name of which two other words remain.
	emptyWords = `morphology concentration level circulating serum plasma system shaped onset humor activity count type
		pattern`
	impliedWords = "bone joint gland valve tract bilateral generalized congenital"
	// assumedWords may be left out of any name, which is then only a guess: "fractures" need not be recurrent.
	assumedWords = "recurrent multiple"
	// lesionWords say that something is wrong, as do those that fall back to "abnormal" and those built like a disease's name.
	// A shortened name must keep one, or it would be plain anatomy.
	lesionWords = `abnormal loss lack limited excessive weak prominent protruding bifid swelling edema paresis failure
		insufficiency carcinoma multiple episodic poor deficient flat thin increased decreased delayed seizure neoplasm fused
		fracture dislocation contracture laxity stiff pain regurgitation insufficiency prolapse infection cyst short long
		broad`
	// passingWords may stand among a name's words and leave its meaning whole.
	passingWords = `left right l r sided appearing appearance bilateral unilateral mild moderate severe profound marked
		slight very quite rather somewhat relatively unusually extremely significant some all several multiple numerous two
		three other also still generally noticeably particularly progressive congenital early chronic upper lower middle
		distal proximal anterior posterior major minor variable associated additional characteristic typical distinctive
		specific primary morphology concentration level circulating serum plasma blood system bone muscle joint gland valve
		shaped onset type like region area function affects affecting involves involving isolated occurrence restricted presence degree mainly
		mostly predominantly usually often especially only`
	// apartWords mean something other than the words that share their stem.
	apartWords = `affects affected affecting involved involves involving limbic complicated complication complications issued organic
		radiation general generally test tests tested testing dent branch branches lead leads leading concentrate
		concentrating impulse impulses inactive parkinson iliac involve manifest manifests manifested manifesting early
		negative negatives negatively branching communicating limit limits degenerative infective aspirates extreme extremely
		limbal typically length scare scared scares scaring scary severity`
	// reversingWords cannot be passed over, since they undo or replace what the words around them say.
	reversingWords = "normal non anti pseudo free intact preserved spared"
	// severityWords narrow a sign only in one of HPO's own names, since writers use them loosely.
	severityWords = "borderline mild moderate severe profound"
	// courseWords say when or how much, so the rest of a name mostly means the same without one.
	courseWords = `recurrent paroxysmal episodic spontaneous progressive congenital chronic total generalized bilateral
		primary interictal`
	// ordinalWords tell one part from its like.
	ordinalWords = `1st 2nd 3rd 4th 5th index middle ring little upper lower proximal distal terminal anterior posterior
		inner outer external internal left right`
	// measureWords make the word before them the name of a method: "pain score".
	measureWords = prose.Set("models analysis analyses scale score scores volume")
	// serviceWords follow a sign in the name of a clinic, a test, a group or a protein.
	serviceWords = prose.Set(`team clinic clinics service services nurse specialist centre center unit panel panels gene
		genes screen screening surveillance assessment pathway leaflet society charity registry diet intake formula
		predisposition risk suppressor necrosis marker markers`)
	reflexSites = prose.Set("ankle knee jaw biceps triceps supinator tendon")
	// otherAcronyms are HPO's, and in a letter mostly mean something else: liver function tests, bowels open, room air.
	otherAcronyms = prose.Set("lft bo ra aob csu pacs vma")
	// partWords name a part of many organs, so they mean another site beside one: "femoral head", "skull base".
	partWords = prose.Set("head heads neck necks base root roots tip tips")
	// hollowWords add nothing to the word before them: "distinctive facial appearance".
	hollowWords = `cage appearance feature gestalt phenotype region area bone gland joint valve muscle tissue level
		concentration system shape structure`
	// plainWords are too often verbs or measures to take a fallback.
	plainWords = prose.Set("thickness double missing changed changing featured featuring symptomatic restricted")
	// plainAdjectives have no ending that shows what they are.
	plainAdjectives = prose.Set(`small tiny large big short long broad wide narrow thick thin high low flat deep shallow
		sparse fine coarse dry brittle soft stiff weak poor full round square prominent absent brisk slender smooth bushy
		curly woolly open stubby lax loose simple bifid cleft set recurrent frequent`)
	// gradeWords can follow a name after a comma: "hearing loss, severe".
	gradeWords = prose.Set("mild moderate severe profound bilateral unilateral progressive congenital")
	// everydayWords are signs in HPO, and alone mostly mean something else.
	everydayWords = prose.Set(`fall fit microglia calvaria genitalia cutting spinning ordering arranging collecting
		jumping hopping rosette rosettes slowness dullness inactivity mouthing imbalance inertia boil blue hypersensitivity
		oncology oncologic pile pant pants funk`)
	// vagueWords say too little to be a sign with just a word for what is wrong, unless HPO has that very name.
	vagueWords = `cell tissue density level concentration protein thought blood long cortical migration maturation mental
		fetal development chromosome gene cone venous acid`
	// anatomy has the words of a sign, and is none.
	anatomy = []string{
		"small intestine", "small bowel", "renal pelvis", "large intestine", "large bowel", "long bone",
		"short arm", "long arm", "high level", "low level", "facial feature", "large joint", "small joint", "great toe", "big toe",
	}
	// exactWords share a stem with an everyday or anatomical word, so alone they match only as HPO writes them.
	exactWords = `aggression alcoholism allergen arranging autophagia basophilia blushing chordee chorea clonus clubbing
		coldness collecting confusion cutting depression dissociation dullness eosinophilia fainting falls fasciculation
		fisting fits flushing forgetfulness hopping hydrophobia imbalance impulsivity inactivity inertia jumping macule
		meningism meteorism mouthing neutrophilia orality ordering prematurity pleurisy rigidity sciatica sleepiness slowness
		spinning stroke sweating tangentiality tearing tetany vaginismus autoimmunity boil bouncing chills corn shock`
)
