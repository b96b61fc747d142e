package extract_test

import "testing"

func TestTables(t *testing.T) {
	check(t, map[string]string{
		"| Sign | Status |\n|---|---|\n| Cataract | absent |\n| Ptosis | yes |\n| Tremor | not assessed |": "-Cataract; Ptosis; ?Tremor",
		"Sign\tMother\tProband\nAtaxia\t-\t+\nSeizures\t+\t-\nMyopia\t+\t\nHe has ptosis.":                 "Ataxia; -Seizure; ?Myopia; Ptosis",
		"Sign\tMother\tFather\nAtaxia\tyes\tno":                                                            "^Ataxia",
		"Sign\tPatient\nAtaxia\tNaN":                                                                       "?Ataxia",
		"Sign,Seen,Onset\rAtaxia,no,\rPtosis,yes,2020":                                                     "-Ataxia; Ptosis",
		"Sign\t2019\t2023\nAtaxia\tno\tyes":                                                                "?Ataxia",
		"         Seizures   Ataxia\nSister   yes   no\nPatient   no   yes":                                "-Seizure; Ataxia",
		"1\tseizures\n2\thypotonia\n3\tno scoliosis":                                                       "Seizure; Hypotonia; -Scoliosis",
		"She has ataxia.  No tremor.":                                                                      "Ataxia; -Tremor",
	})
}

func TestHurriedNotes(t *testing.T) {
	check(t, map[string]string{
		"[x] Hypotonia\n[ ] Seizures\n☐ Ataxia":          "Hypotonia; ?Seizure; ?Ataxia",
		"NYSTAGMUS+ SPASTICITY- CLONUS NIL":              "Nystagmus; -Spasticity; -Clonus",
		"(-) tremor (+) ataxia (-) nystagmus":            "-Tremor; Ataxia; -Nystagmus",
		"tremor (-) ataxia (+)":                          "-Tremor; Ataxia",
		"°jaundice °clubbing, 40° scoliosis":             "-Jaundice; -Clubbing; Scoliosis",
		"Nystagmus N\nSpasticity.... no\nTremor: denies": "-Nystagmus; -Spasticity; -Tremor",
		"Seizures/ataxia/tremor - nil":                   "-Seizure; -Ataxia; -Tremor",
		"Scoliosis not noted on exam. Murmur not heard.": "-Scoliosis; -Heart murmur",
		"Palate not high. Scoliosis not progressive.":    "-High palate; ?Scoliosis",
		"Vomiting, diarrhoea: none.":                     "?Vomiting; -Diarrhea",
		"Vomiting +, diarrhoea: none.":                   "Vomiting; -Diarrhea",
		"Mum feels unwell and has migraine.":             "?Migraine",
		"Mum reports tremor and has noticed ptosis.":     "Tremor; Ptosis",
		"Mum says he is unwell and has ataxia.":          "Ataxia",
		"Myopia TBC":                                     "?Myopia",
		"DDx: myopathy vs neuropathy":                    "?Myopathy; ?Peripheral neuropathy",
		"Seizures: none since 2020":                      "?Seizure",
	})
}

func TestDenialsAndDoubtsAtADistance(t *testing.T) {
	check(t, map[string]string{
		"He was thought to have ptosis but this has been excluded.":      "?Ptosis",
		"Seizures which are absent at night":                             "?Seizure",
		"Absence of hepatomegaly, tremor and ascites was noted.":         "-Hepatomegaly; ?Tremor; ?Ascites",
		"No evidence, clinically or on EMG, of myopathy.":                "?Myopathy",
		"Features not present in this patient include cataract, ptosis.": "?Cataract; ?Ptosis",
		"There is nothing in the history to suggest seizures.":           "?Seizure",
		"I am not convinced that there is any ptosis.":                   "?Ptosis",
		"Children with this syndrome often develop scoliosis.":           "?Scoliosis",
		"Chorea rather than ataxia":                                      "Chorea; -Ataxia",
		"No fistula of the iris":                                         "?Abnormality iris morphology",
	})
}

func TestRelativesInNotes(t *testing.T) {
	check(t, map[string]string{
		"FHx: negative for deafness. Pt has tinnitus.":             "^Hearing impairment; Tinnitus",
		"Maternal hypothyroidism, polyhydramnios":                  "^Hypothyroidism; Polyhydramnios",
		"She and her father have myopia but only he has glaucoma.": "Myopia; ^Glaucoma",
		"Family Hx\n- epilepsy\nPast Medical Hx\n- asthma":         "^Seizure; Asthma",
		"A previous child had hydrocephalus. Nan has glaucoma.":    "^Hydrocephalus; ^Glaucoma",
		"Mum has epilepsy; deafness":                               "^Seizure; ?Hearing impairment",
		"Seizures in mother and proband":                           "?Seizure",
		"No family history of note, ataxia since age 3":            "?Ataxia",
	})
}
