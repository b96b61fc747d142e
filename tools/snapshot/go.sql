-- Writes GO.sqlite as OBO, without its false root "all".
.mode list
.headers off
.output go-basic.obo

CREATE TEMP TABLE parents AS
  SELECT * FROM go_bp_parents UNION ALL SELECT * FROM go_mf_parents UNION ALL SELECT * FROM go_cc_parents;
CREATE INDEX temp.parents_by_child ON parents (_id);

SELECT 'format-version: 1.2' || char(10) || 'data-version: releases/' || value || char(10) || 'ontology: go'
FROM metadata WHERE name = 'GOSOURCEDATE';

SELECT char(10) || '[Term]' || char(10) || 'id: ' || go_id || char(10) || 'name: ' || term || char(10) || 'namespace: ' || term_type
  || coalesce((SELECT group_concat(char(10) || 'alt_id: ' || secondary, '') FROM go_synonym s WHERE s._id = t._id AND like_go_id), '')
  || coalesce((
    SELECT group_concat(char(10) || CASE relationship_type WHEN 'isa' THEN 'is_a: ' ELSE 'relationship: part_of ' END || parent.go_id, '')
    FROM parents p JOIN go_term parent ON parent._id = p._parent_id
    WHERE p._id = t._id AND relationship_type IN ('isa', 'part of') AND parent.go_id != 'all'), '')
FROM go_term t JOIN go_ontology USING (ontology)
WHERE go_id != 'all'
ORDER BY go_id;
