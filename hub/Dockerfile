# The image that each user's pod runs. From the repository's root:
#   docker build -f hub/Dockerfile -t YOUR-REGISTRY/five-hundred:1 .

# The first stage has a compiler, for the solver.
FROM python:3.12 AS build
COPY . /source
RUN python -m venv /course && /course/bin/pip install -c /source/constraints.txt "/source[hub]"

FROM python:3.12-slim
COPY --from=build /course /course
RUN useradd --create-home --uid 1000 learner
ENV PATH=/course/bin:$PATH
USER 1000
WORKDIR /home/learner
CMD ["five-hundred", "serve", "--hub", "--max-learners", "4"]
