package extract

// sameMeaning has a line for each set of words that can stand for one another in a sign's name.
// Most are pairs by which HPO's own names and synonyms differ.
const sameMeaning = `
abnormal anomaly malformation defect deformity disorder disturbance disturbed problem issue involvement manifestation aberrant
absent absence aplasia agenesis missing
small hypoplasia underdeveloped hypotrophic rudimentary tiny
large big enlarged huge
increased elevated raised high highly heightened
decreased reduced reduction low diminished
broad wide widened breadth width
long elongated lengthened
thin slender
extra supernumerary accessory
recurrent frequent repeated recurring
episodic intermittent
delayed delay retarded
impaired dysfunction
difficulty trouble
fused fusion synostosis
duplicated double duplex
bifid forked split
protruding protrusion protuberant
atrophy wasting
paralysis palsy
hemorrhage bleeding
eeg electroencephalogram electroencephalographic
ekg ecg electrocardiogram electrocardiographic
emg electromyogram electromyographic
neoplasm tumor neoplasia cancer malignancy
fracture broken
swelling swollen puffy
seizure convulsion
laxity lax
premature preterm
prenatal antenatal intrauterine
neonatal newborn birth
infantile infancy
generalized diffuse
morphology shape structure
kidney renal
liver hepatic
heart cardiac
lung pulmonary
skin cutaneous dermal dermatologic
eye ocular ophthalmic ophthalmologic
ear otic otologic
pinna auricular
nose nasal
mouth oral buccal
tongue lingual glossal
lip labial
gum gingiva
tooth teeth dental dentition
face facial facies craniofacial
skull cranium
brain cerebral
chest thorax thoracic
stomach gastric
bowel intestine gut enteric
spleen splenic
testis testicle
ovary ovarian
urine urinary
joint articular
limb extremity
foot feet
calf calves
femur femoral
cortex cortical
vermis vermian
larynx laryngeal
pharynx pharyngeal
abdomen abdominal
vein venous
bone bony osseous
skeleton skeletal
hallux halluces
eyelid lid palpebral
nevus nevi nevoid
vision visual
hearing auditory audiologic
nervous neurologic
anxiety anxious
fever febrile pyrexia
disk disc
fontanel fontanelle
focal localized
gait walk
gray grey
anus anal
rib costal
breast mammary
nail ungual
lens lenticular lenses
iris irides
pupil pupillary
ulna ulnar
ilium ilia
pons pontine
sole plantar
clavicle collarbone
patella kneecap
nostril naris nares
helix helical
canal meatus
bladder vesical
bile biliary
penis penile
uterus uterine
vessel vasculature
muscle musculature
tendon tendinous
cartilage cartilaginous
ligament ligamentous
genitourinary urogenital
gastrointestinal gi
opacity opacification clouding opaque
obstruction blockage blocked
herniation hernia
laughter laugh
sensorineural neurosensory perceptive
tremor tremulous
scar scarring
schwannoma neurinoma neurilemmoma
lacrimal lachrymal
polydactyly hexadactyly
pelvis pelvices
tetraplegia quadriplegia
burst outburst bout
tetraparesis quadriparesis
sparse scanty
groove furrow
median midline
count number
glucose sugar
complete total
8th eighth viii
7th seventh vii
6th sixth
1st first
2nd second
3rd third
4th fourth
5th fifth
2 ii
3 iii
4 iv
5 v
`

// wholes has on each line a word, and the words that together mean the same.
const wholes = `
large increased size
small decreased size
long increased length
short decreased length
leg lower limb
arm upper limb
hypertonia increased tone
hypotonia decreased tone
hyperreflexia increased reflex
hyporeflexia decreased reflex
areflexia absent reflex
hyperpigmentation increased pigment
hypopigmentation decreased pigment
`

// fallbacks are tried where a name matches nothing: each line's first word is replaced by the others in
// turn, and a plus joins words that replace it together.
const fallbacks = `
speech language
language speech
abnormal impaired difficulty
loss decreased impaired
lack absent
absent absent+small
late delayed
limited decreased
restricted limited delayed
decreased impaired limited
excessive increased
increased excessive
brisk increased
weak decreased paresis
narrow stenosis
stenosis narrow obstruction
obstruction stenosis
large dilated hypertrophy prominent hyperplasia
dilated large broad
hypertrophy hyperplasia large
hyperplasia hypertrophy large
overgrowth hypertrophy hyperplasia
prominent protruding
protruding prominent
bulging prominent protruding
bossing prominent
flat depressed
depressed flat
cleft bifid
bifid cleft duplicated
swelling edema
edema swelling
paresis paralysis weak
paralysis paresis
failure insufficiency
insufficiency failure
incompetence insufficiency regurgitation
carcinoma neoplasm
cancer carcinoma
neuroma schwannoma
schwannoma neuroma
angioma hemangioma
multiple numerous
numerous multiple
many multiple numerous
paroxysmal episodic
episodic paroxysmal
attack episodic
impaired difficulty decreased
difficulty impaired
poor impaired difficulty decreased
small short
short small
dysplasia dysgenesis
atrophy degeneration
degeneration atrophy deterioration
deterioration degeneration decline
decline deterioration
deficit impaired deficient
deficient decreased delayed impaired
fused ankylosis
ankylosis fused
webbed syndactyly
hypermobility laxity
hyperlaxity laxity
laxity hypermobility
sinus pit fistula
fistula sinus
dimple pit
appendage tag
patch spot macule
spot macule patch
macule spot patch
crease fold
terminal distal
partial incomplete
incomplete partial
digit finger
finger digit
index 2nd
little 5th
ring 4th
middle 3rd
great large
2 2nd
3 3rd
4 4th
5 5th
pinna ear
ear pinna auditory
cranium intracranial head
intracranial brain
brain intracranial
cervical neck branchial
neck cervical branchial
bone skeleton
spine vertebra
vertebra spine
jaw mandible
mandible jaw
vermis cerebellar+vermis
ossicle middle+ear+ossicle
callosum corpus+callosum
lacrimal nasolacrimal
nasolacrimal lacrimal
acoustic vestibular
characteristic distinctive
vocalization speech
mental intellectual cognitive
intellectual mental cognitive
cognitive intellectual
psychomotor developmental
neurodevelopmental developmental
diabetes diabetes+mellitus
infantile neonatal
congenital neonatal
freq recurrent
lash eyelash
brow eyebrow
unstable unsteady
unsteady unstable
`

// The last fallback is "abnormal".
const (
	abnormalWords = `impaired difficulty dysplasia dysgenesis lesion disease dysmorphic misshapen unusual atypical deficit
		alteration altered`
	// closingWords stand for it only after the site: "skin changes".
	closingWords = "finding feature change changes symptom complication pathology"
	// siteLesions say more than it, so they give a term that is wider than the text.
	siteLesions = `small absent cyst fistula duplicated stenosis narrow atresia calcification atrophy degeneration fused
		dilated large thick hypertrophy hyperplasia cleft asymmetry immature malposition displacement ectopic irregular
		sclerosis erosion dystrophy coloboma obstruction`
)
