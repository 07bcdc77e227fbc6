openapi: 3.0.3
info:
  title: xppi workbench
  version: "1"
  description: >
    The API of `xppi serve`. Text is UTF-8, and places in it count Unicode code points.
    Times are in UTC. Limits and access are described in http-api.md.
  license: {name: GPL-2.0-or-later}
servers:
  - url: /api
security: [{}, {token: []}]

paths:
  /status:
    get:
      operationId: getStatus
      summary: The index, the limits, and how far learning has got
      responses:
        "200":
          description: The status
          content:
            application/json:
              schema:
                type: object
                required: [version, index, articles, threshold, curator, limits, learning]
                properties:
                  version: {type: string}
                  index: {type: string}
                  articles: {type: integer}
                  threshold: {$ref: "#/components/schemas/Score"}
                  curator: {type: string, nullable: true, description: For decisions that name none}
                  limits:
                    type: object
                    properties: {body_bytes: {type: integer}, exported: {type: integer}}
                  learning: {$ref: "#/components/schemas/Learning"}
        default: {$ref: "#/components/responses/Failure"}

  /search:
    get:
      operationId: search
      summary: The hits of `xppi search`, each with its decision
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/since"
        - {name: rank, in: query, schema: {type: string, enum: [ppi, text, blend], default: blend}}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/format"
      responses:
        "200":
          description: A page of hits, or with `format` a file
          content:
            application/json:
              schema:
                type: object
                required: [total, hidden, hits]
                properties:
                  total: {type: integer}
                  hidden: {type: integer, description: Matches under the threshold}
                  hits: {$ref: "#/components/schemas/Hits"}
            "*/*": {schema: {$ref: "#/components/schemas/File"}}
        default: {$ref: "#/components/responses/Failure"}

  /facets:
    get:
      operationId: countFacets
      summary: The years of all a search's hits, and their commonest journals, organisms and interactors
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/since"
      responses:
        "200":
          description: The facets
          content:
            application/json:
              schema:
                type: object
                required: [years, journals, organisms, interactors]
                properties:
                  years: {$ref: "#/components/schemas/Facet"}
                  journals: {$ref: "#/components/schemas/Facet"}
                  organisms: {$ref: "#/components/schemas/Facet"}
                  interactors: {$ref: "#/components/schemas/Facet"}
        default: {$ref: "#/components/responses/Failure"}

  /suggest:
    get:
      operationId: suggestProteins
      summary: Proteins whose names start like a text, or are spelled nearly like it
      parameters:
        - {name: text, in: query, required: true, schema: {type: string}}
      responses:
        "200":
          description: The best first
          content:
            application/json:
              schema:
                type: object
                required: [proteins]
                properties:
                  proteins: {type: array, items: {$ref: "#/components/schemas/Protein"}}
        default: {$ref: "#/components/responses/Failure"}

  /partners:
    get:
      operationId: findPartners
      summary: The partners of `xppi partners`, but for pairs that curators have rejected
      parameters:
        - name: protein
          in: query
          required: true
          description: A symbol, a name, a UniProt accession or a Gene id
          schema: {type: string}
        - {name: organism, in: query, description: A name or a taxid, schema: {type: string}}
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/since"
        - name: limit
          in: query
          description: The most partners. By default 20, or all in a file.
          schema: {type: integer, minimum: 0, maximum: 200}
        - name: evidence
          in: query
          description: The most articles for each. By default 3, or all in a file.
          schema: {type: integer, minimum: 0, maximum: 200}
        - name: format
          in: query
          schema: {type: string, enum: [csv, tsv, ris, mitab, cytoscape, jsonl, table]}
      responses:
        "200":
          description: The best first, or with `format` a file
          content:
            application/json:
              schema:
                type: object
                required: [protein, partners]
                properties:
                  protein: {$ref: "#/components/schemas/Protein"}
                  partners: {type: array, items: {$ref: "#/components/schemas/Partner"}}
            "*/*": {schema: {$ref: "#/components/schemas/File"}}
        default: {$ref: "#/components/responses/Failure"}

  /article:
    get:
      operationId: getArticle
      summary: An article's marked text, why it scored as it did, and the decisions on it
      parameters:
        - $ref: "#/components/parameters/id"
        - name: adapted
          in: query
          description: Score it with the model learned from the decisions, if there is one
          schema: {type: boolean, default: false}
      responses:
        "200":
          description: The article
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Reading"
                  - type: object
                    required: [adapted, decision, history]
                    properties:
                      adapted: {type: boolean}
                      history:
                        type: array
                        description: The latest first
                        items: {$ref: "#/components/schemas/Decision"}
        default: {$ref: "#/components/responses/Failure"}

  /queue:
    get:
      operationId: getQueue
      summary: The undecided articles, best first by the learned model, whatever the threshold
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/since"
        - name: skipped
          in: query
          description: List the skipped articles instead
          schema: {type: boolean, default: false}
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/format"
      responses:
        "200":
          description: The head of the queue, or with `format` a file
          content:
            application/json:
              schema:
                type: object
                required: [counts, relevant_left, learning, hits]
                properties:
                  counts:
                    type: object
                    description: The selected articles, by label
                    additionalProperties: {type: integer}
                  relevant_left:
                    type: number
                    description: An estimate, for the undecided and skipped articles
                  learning: {$ref: "#/components/schemas/Learning"}
                  hits: {$ref: "#/components/schemas/Hits"}
            "*/*": {schema: {$ref: "#/components/schemas/File"}}
        default: {$ref: "#/components/responses/Failure"}

  /decisions:
    get:
      operationId: listDecisions
      summary: The decisions that stand, latest first
      description: >
        As csv or tsv, this is the table of `xppi decisions`. Other formats list the articles.
      parameters:
        - {name: label, in: query, schema: {$ref: "#/components/schemas/Label"}}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/format"
      responses:
        "200":
          description: A page of decisions, or with `format` a file
          content:
            application/json:
              schema:
                type: object
                required: [total, articles]
                properties:
                  total: {type: integer}
                  articles:
                    type: array
                    items:
                      type: object
                      required: [id, handle, title, decision]
                      properties:
                        id: {type: string}
                        handle: {type: string}
                        title: {type: string}
                        decision: {$ref: "#/components/schemas/Decision"}
            "*/*": {schema: {$ref: "#/components/schemas/File"}}
        default: {$ref: "#/components/responses/Failure"}

  /decision:
    put:
      operationId: decide
      summary: Replace the whole decision on an article
      description: >
        Send the `revision` of the decision that you saw, or none if there was none. If another
        has taken its place, the status is 409 and the failure holds that one. The server sets the
        time. To undo a decision, send the label `undecided`.
      parameters:
        - $ref: "#/components/parameters/id"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/Decision"}}
      responses:
        "200":
          description: The decision is on the disk
          content:
            application/json:
              schema:
                type: object
                required: [decision]
                properties: {decision: {$ref: "#/components/schemas/Decision"}}
        default: {$ref: "#/components/responses/Failure"}

  /model:
    get:
      operationId: getModel
      summary: The model learned from the decisions, for `--model`
      responses:
        "200":
          description: A model file. The status is 404 until something is learned.
          content:
            application/octet-stream: {schema: {$ref: "#/components/schemas/File"}}
        default: {$ref: "#/components/responses/Failure"}

  /articles:
    post:
      operationId: addArticles
      summary: Index a file, as `xppi index` does
      parameters:
        - $ref: "#/components/parameters/name"
      requestBody: {$ref: "#/components/requestBodies/Articles"}
      responses:
        "200":
          description: What changed. Some records may have been rejected.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Remarks"
                  - type: object
                    required: [added, updated, unchanged, deleted, skipped]
                    properties:
                      added: {type: integer}
                      updated: {type: integer}
                      unchanged: {type: integer}
                      deleted: {type: integer, description: By PubMed's deletion notices}
                      skipped: {type: integer, description: Files in an archive with no article}
        default: {$ref: "#/components/responses/Failure"}

  /annotate:
    post:
      operationId: annotate
      summary: Classify and tag the articles of a file, and store nothing
      parameters:
        - $ref: "#/components/parameters/name"
      requestBody: {$ref: "#/components/requestBodies/Articles"}
      responses:
        "200":
          description: One result for each article, in order
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Remarks"
                  - type: object
                    required: [articles]
                    properties:
                      articles:
                        type: array
                        items:
                          allOf:
                            - $ref: "#/components/schemas/Reading"
                            - type: object
                              required: [confidence]
                              properties:
                                confidence:
                                  type: number
                                  description: The score if relevant, else 1 minus it
        default: {$ref: "#/components/responses/Failure"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}

  parameters:
    id:
      {name: id, in: query, required: true, description: "The article's handle, or any id of it", schema: {type: string}}
    q: {name: q, in: query, description: A query of `xppi search`, schema: {type: string}}
    all:
      name: all
      in: query
      description: Also the articles that score under the threshold
      schema: {type: boolean, default: false}
    since:
      name: since
      in: query
      description: Only articles added since then, as in 2026-05-17 or 7d
      schema: {type: string}
    offset: {name: offset, in: query, schema: {type: integer, minimum: 0, default: 0}}
    limit:
      name: limit
      in: query
      description: By default 20, and at most 200. A file has the whole list, up to 20,000.
      schema: {type: integer, minimum: 0, maximum: 20000}
    format:
      name: format
      in: query
      description: >
        Answer with a file. It leaves out rejected pairs. The header Xppi-Omissions tells of
        anything that its format cannot hold.
      schema: {type: string, enum: [csv, tsv, ris, mitab, cytoscape, jsonl, pmid, table]}
    name:
      name: name
      in: query
      description: The file's name, for messages and as the id of an article that has none
      schema: {type: string}

  requestBodies:
    Articles:
      required: true
      description: The bytes of a file in any format of `xppi read`, compressed or not
      content:
        "*/*": {schema: {$ref: "#/components/schemas/File"}}

  responses:
    Failure:
      description: Any failure
      content:
        application/json: {schema: {$ref: "#/components/schemas/Failure"}}

  schemas:
    File: {type: string, format: binary}
    Score: {type: number, minimum: 0, maximum: 1}
    Label: {type: string, enum: [relevant, irrelevant, skipped, undecided]}
    Unknown: {type: string, nullable: true, description: Null if unknown}

    Failure:
      type: object
      required: [error, hint]
      properties:
        error: {type: string}
        hint: {type: string, nullable: true}
        offset: {type: integer, description: Where the fault is in a query}
        choices:
          type: array
          description: What an unclear protein could mean
          items: {$ref: "#/components/schemas/Protein"}
        decision: {$ref: "#/components/schemas/Decision"}

    Remarks:
      type: object
      required: [rejected, remarks]
      properties:
        rejected: {type: integer}
        remarks:
          type: array
          description: The first 200 rejections and warnings
          items: {$ref: "#/components/schemas/Failure"}

    Learning:
      type: object
      required: [examples, busy, failure]
      properties:
        examples: {type: integer, description: The decisions that the model learned from}
        busy: {type: boolean, description: Later decisions are being taken in}
        failure: {type: string, nullable: true}

    Decision:
      type: object
      required: [label]
      properties:
        label: {$ref: "#/components/schemas/Label"}
        note: {type: string, description: One line of at most 10000 bytes}
        pairs:
          type: array
          items:
            type: object
            required: [key, confirmed]
            properties:
              key: {type: string, description: From the article's pair_keys}
              name: {type: string}
              confirmed: {type: boolean, description: False if the pair is rejected}
        curator: {$ref: "#/components/schemas/Unknown"}
        time: {$ref: "#/components/schemas/Unknown"}
        revision: {type: integer, description: 0 if there has been no decision}

    Facet:
      type: array
      items:
        type: object
        required: [name, query, articles]
        properties:
          name: {type: string}
          query: {type: string, description: Add it to the query to get these articles}
          articles: {type: integer}

    Protein:
      type: object
      required: [name, symbol, uniprot, gene_id, taxid]
      properties:
        name: {type: string}
        symbol: {$ref: "#/components/schemas/Unknown"}
        uniprot: {$ref: "#/components/schemas/Unknown"}
        gene_id: {$ref: "#/components/schemas/Unknown"}
        taxid: {$ref: "#/components/schemas/Unknown"}
        organism: {$ref: "#/components/schemas/Unknown"}
        score: {$ref: "#/components/schemas/Score"}

    Method:
      type: object
      nullable: true
      description: A term of PSI-MI
      required: [id, name]
      properties: {id: {type: string}, name: {type: string}}

    Partner:
      allOf:
        - $ref: "#/components/schemas/Protein"
        - type: object
          required: [score, articles, evidence]
          properties:
            articles: {type: integer}
            evidence:
              type: array
              items:
                type: object
                required: [id, handle, title, retracted, score, sentence, method]
                properties:
                  id: {type: string}
                  handle: {type: string}
                  title: {type: string}
                  retracted: {type: boolean}
                  score: {$ref: "#/components/schemas/Score"}
                  sentence: {type: string}
                  method: {$ref: "#/components/schemas/Method"}

    Hits: {type: array, items: {$ref: "#/components/schemas/Hit"}}
    Hit:
      type: object
      required: [id, title, score, relevant, interactors, pairs]
      properties:
        id: {type: string}
        handle: {type: string, description: "Names it even if rows of several tables share its id"}
        title: {type: string}
        score: {$ref: "#/components/schemas/Score"}
        relevant: {type: boolean}
        pmid: {$ref: "#/components/schemas/Unknown"}
        pmcid: {$ref: "#/components/schemas/Unknown"}
        doi: {$ref: "#/components/schemas/Unknown"}
        authors: {type: array, items: {type: string}}
        journal: {$ref: "#/components/schemas/Unknown"}
        year: {type: integer, nullable: true}
        retracted: {type: boolean}
        added: {type: string, format: date-time}
        snippet: {type: string}
        highlights: {type: array, items: {type: array, items: {type: integer}}}
        interactors: {type: array, items: {$ref: "#/components/schemas/Protein"}}
        pairs:
          type: array
          items:
            type: object
            required: [a, b, score, evidence, method]
            properties:
              a: {$ref: "#/components/schemas/Protein"}
              b: {$ref: "#/components/schemas/Protein"}
              score: {$ref: "#/components/schemas/Score"}
              evidence: {type: string}
              method: {$ref: "#/components/schemas/Method"}
        decision: {$ref: "#/components/schemas/Decision"}

    Reading:
      allOf:
        - $ref: "#/components/schemas/Hit"
        - type: object
          required: [pair_keys, reasons, passages]
          properties:
            pair_keys: {type: array, description: One for each pair, items: {type: string}}
            reasons:
              type: object
              description: As in `xppi show --format jsonl`
              properties:
                figures: {type: object, additionalProperties: {type: number, nullable: true}}
                features:
                  type: array
                  items:
                    type: object
                    properties: {feature: {type: string}, weight: {type: number}}
                sentences:
                  type: array
                  items:
                    type: object
                    properties: {text: {type: string}, part: {type: string}, weight: {type: number}}
            passages: {type: array, items: {$ref: "#/components/schemas/Passage"}}

    Passage:
      type: object
      required: [part, heading, text, marks]
      properties:
        part:
          type: string
          enum: [title, abstract, introduction, methods, results, discussion, other, caption]
        heading: {type: boolean}
        text: {type: string}
        marks:
          type: array
          items:
            type: object
            required: [start, end, kind]
            properties:
              start: {type: integer}
              end: {type: integer}
              kind: {type: string, enum: [protein, evidence, method]}
              protein: {$ref: "#/components/schemas/Protein"}
              method: {$ref: "#/components/schemas/Method"}
