package extract_test

import (
	"slices"
	"testing"

	"phenoweave/core/api"
	"phenoweave/core/phenotype/extract"
)

func TestListsInsideNames(t *testing.T) {
	check(t, map[string]string{
		"short fourth and fifth toes":            "Short 5th toe; Short 4th toe",
		"upper and lower limb spasticity":        "Upper limb spasticity; Lower limb spasticity",
		"pre- and postnatal growth retardation":  "Intrauterine growth retardation; Postnatal growth retardation",
		"absent/small uterus":                    "Aplasia/hypoplasia of the uterus",
		"poor or absent speech":                  "Poor speech; Absent speech",
		"short, upturned nose and long philtrum": "Short nose; Anteverted nares; Long philtrum",
		"joint mobility, hearing loss":           "Hearing impairment",
		"mild to severe intellectual disability": "Severe intellectual disability",
	})
}

func TestLooserWording(t *testing.T) {
	check(t, map[string]string{
		"long smooth philtrum":                   "Long philtrum; Smooth philtrum",
		"postnatal growth delay":                 "Postnatal growth retardation",
		"mammary hypoplasia":                     "Breast hypoplasia",
		"2-3 toe syndactyly":                     "2-3 toe syndactyly",
		"cone-rod dystrophy; rod-cone dystrophy": "Cone/cone-rod dystrophy; Rod-cone dystrophy",
		"toe anomalies":                          "Abnormal toe morphology",
		"oligosyndactyly":                        "Syndactyly",
		"metaphyseal changes":                    "?Abnormal metaphysis morphology",
		"thickening of the endocardium":          "?Abnormal endocardium morphology",
		"hemolytic crises":                       "?Spontaneous hemolytic crises",
		"spastic quadriplegia":                   "Spastic tetraplegia; Tetraplegia",
	})
}

func TestWordsThatOnlyLookLikeSigns(t *testing.T) {
	check(t, map[string]string{
		"broad nasal bridge":                          "Wide nasal bridge",
		"Charcot-Marie-Tooth disease":                 "",
		"a chromosomal anomaly, and a pain score":     "",
		"the large joints and the facial features":    "",
		"the basal ganglia and radiological findings": "",
		"portal hypertension":                         "Portal hypertension",
	})
}

func TestALoneWordMustBeAFormOfTheName(t *testing.T) {
	check(t, map[string]string{
		"They moved overseas, and were scared":      "",
		"a rigorous, blinded trial negated it":      "",
		"the repeat is unstable; seen by oncology":  "",
		"she vomited, and is jaundiced and hirsute": "Vomiting; Jaundice; Hirsutism",
		"obese, drowsy and cachectic":               "Obesity; Drowsiness; Cachexia",
		"a deaf child with regression":              "Hearing impairment; Developmental regression",
		"weak evidence":                             "?Muscle weakness",
		"the CP angle":                              "?Cerebral palsy",
	})
}

func TestASignStaysAtItsOwnSite(t *testing.T) {
	check(t, map[string]string{
		"large femoral head":                 "",
		"small head of the pancreas":         "",
		"narrow skull base":                  "",
		"small triangular head":              "Microcephaly",
		"short stature neck webbing":         "Short stature; Webbed neck",
		"stenosis of the external ear canal": "Stenosis of the external auditory canal",
		"basal cell cancers":                 "Basal cell carcinoma",
	})
}

func TestASignInTheNameOfAServiceIsInDoubt(t *testing.T) {
	check(t, map[string]string{
		"seen by the pain team":             "?Pain",
		"intellectual disability panel":     "?Intellectual disability",
		"I gave them a leaflet on epilepsy": "?Seizure",
		"He has seizures. Clinic in May":    "Seizure",
	})
}

func TestWordsOfTheClinic(t *testing.T) {
	check(t, map[string]string{
		"He is not walking yet, and not talking":                       "Delayed ability to walk; Absent speech",
		"knee jerks present; absent ankle jerks":                       "Absent Achilles reflex",
		"no speech or language delay":                                  "-Delayed speech and language development",
		"no speech and poor eye contact":                               "Absent speech; Reduced eye contact",
		"no seizures and no speech":                                    "-Seizure; Absent speech",
		"does not speak English; no anti-epileptic drugs":              "",
		"non-febrile seizures":                                         "-Fever; Seizure",
		"developmental delay":                                          "Global developmental delay",
		"a high, narrow palate and ataxia":                             "High, narrow palate; Ataxia",
		"Tone: low. Reflexes: absent. Seizures: absent. Renal: absent": "Hypotonia; Areflexia; -Seizure",
		"He has not yet developed scoliosis":                           "-Scoliosis",
		"No seizures until age 3":                                      "?Seizure",
		"This condition is associated with ataxia":                     "?Ataxia",
		"no speech and hearing loss":                                   "Absent speech; Hearing impairment",
		"LFTs sent, on RA, BO daily":                                   "",
		"raised ammonia and low sodium":                                "Hyperammonemia; Hyponatremia",
		"a low sodium diet":                                            "?Hyponatremia",
	})
}

func TestAWordMayBeSplitJoinedOrMisspelt(t *testing.T) {
	check(t, map[string]string{
		"Hypoplastic toe nails":            "Hypoplastic toenails",
		"Thick scalp hair":                 "Thick hair",
		"down-turned corners of the mouth": "Downturned corners of mouth",
		"sensorineural hearing imparment":  "Sensorineural hearing impairment",
		"4/5 toe syndactyly":               "4-5 toe syndactyly",
		"raised methionine":                "Hypermethioninemia",
		"left-sided cleft palate":          "Cleft palate",
	})
}

func TestAHeadingSuppliesThePart(t *testing.T) {
	check(t, map[string]string{
		"GENITALIA:":                         "",
		"Skin: dry":                          "Dry skin",
		"Nose: narrow bridge. Tip is bifid.": "Narrow nasal bridge; Bifid nasal tip",
		"Hands:\nsmall\n\nsmall":             "Small hand",
		"Eyes: downslanting":                 "Downslanted palpebral fissures",
		"Head: fontanelle soft and small":    "",
		"Ears: not cupped":                   "-Cupped ear",
		"Neck: supple\nHis sister is short":  "",
	})
}

func TestALackIsASign(t *testing.T) {
	check(t, map[string]string{
		"not walking":               "Inability to walk",
		"no sweating":               "Anhidrosis",
		"He does not sweat.":        "Anhidrosis",
		"no ataxia, no reflexes":    "-Ataxia; Areflexia",
		"no periods":                "Amenorrhea",
		"no tears when crying":      "Alacrima",
		"no fever, no sweating":     "-Fever; ?Anhidrosis",
		"no kidney stones":          "-Kidney stone",
		"no thumb or toe anomalies": "-Abnormal thumb morphology; -Abnormal toe morphology",
	})
}

func TestNearlyEverySignIsFoundByItsOwnName(t *testing.T) {
	terms := humanTerms()
	root, ancestors := terms.Index()["HP:0000118"], terms.Ancestors()
	var signs int
	var missed []string
	for i, term := range terms {
		if term.Obsolete || !slices.Contains(ancestors[i], root) {
			continue
		}
		signs++
		if !slices.ContainsFunc(humanMatcher().Find(term.Name), func(m extract.Mention) bool { return int(m.Term) == i && m.Status == api.SignPresent }) {
			missed = append(missed, term.Name)
		}
	}
	if len(missed) > signs/500 {
		t.Errorf("%d of %d are missed: %q", len(missed), signs, missed)
	}
}
